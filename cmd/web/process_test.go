package main

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"svdlab/internal/apptest"
)

// asProgram is the variable that makes the test binary run main, so that tests have real processes to signal and kill.
const asProgram = "TEST_AS_SVDLAB"

// beforeMain prepares such a process.
var beforeMain = func() {}

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) == "" {
		os.Exit(m.Run())
	}
	beforeMain()
	main()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	command := exec.CommandContext(t.Context(), self, args...)
	command.Dir = t.TempDir() // nothing may depend on the source tree
	command.Env = []string{asProgram + "=1", "SYSTEMROOT=" + os.Getenv("SYSTEMROOT")}
	return command
}

// output runs a command that must succeed.
func output(t *testing.T, args ...string) string {
	t.Helper()
	text, err := program(t, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, text)
	}
	return string(text)
}

// expectOneLine runs a command that must fail with a single line holding the given words.
func expectOneLine(t *testing.T, words string, args ...string) {
	t.Helper()
	text, err := program(t, args...).CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); !failed || bytes.Count(text, []byte("\n")) != 1 ||
		!bytes.HasPrefix(text, []byte("svdlab: ")) || !bytes.Contains(text, []byte(words)) {
		t.Errorf("%v gave %v and %q, want one line with %q", args, err, text, words)
	}
}

// process is the program, serving.
type process struct {
	*apptest.App
	command *exec.Cmd
	log     bytes.Buffer // whole once the process has been waited for
}

func serving(t *testing.T, data string, flags ...string) *exec.Cmd {
	t.Helper()
	return program(t, append([]string{"-addr", "127.0.0.1:0", "-data", data}, flags...)...)
}

func start(t *testing.T, command *exec.Cmd) *process {
	t.Helper()
	p := &process{command: command}
	stdout, err := command.StdoutPipe()
	must(t, err)
	command.Stderr = &p.log
	must(t, command.Start())
	t.Cleanup(p.kill)
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	address, ready := strings.CutPrefix(strings.TrimSpace(line), "SVD Lab is at ")
	if !ready {
		p.kill()
		t.Fatalf("the program did not start: %s%s", line, &p.log)
	}
	p.App = apptest.At(t, address)
	return p
}

// kill ends the process as kill -9 does, if it is still running.
func (p *process) kill() {
	_ = p.command.Process.Kill()
	_ = p.command.Wait()
}
