package exercise_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"svdlab/content"
	"svdlab/internal/lesson/exercise"
	"svdlab/internal/problem"
)

func TestWhatPassesAndWhatDoesNot(t *testing.T) {
	for _, c := range []struct {
		fields       []string
		right, wrong string
	}{
		{[]string{"kind: number", "key: 1 / sqrt(2)"}, "0.707 | 1/sqrt(2) | √2/2 | 0.70710678 | 70.7% | 0,707 | np.float64(0.707) | ans = 0.7071 | σ ≈ 0.707", "0.71 | 0.7 | 0.706 | 0.709 | -0.707"},
		{[]string{"kind: number", "key: 2 / 3"}, "0.667 | 0.666", "0.67 | 0.665"},
		{[]string{"kind: number", "key: 1.0049"}, "1.00 | 1.005", "1.02 | 0.99"},
		{[]string{"kind: number", "key: 5"}, "5 | 5.00 | 10/2", "5.01 | 4.99 | 4"},
		{[]string{"kind: number", "key: 0"}, "0 | -0", "0.001"},
		{[]string{"kind: number", "key: 12045"}, "12045 | 12040 | 12050 | 1.20e4", "12044 | 12020 | 12100"},
		{[]string{"kind: number", "key: 999"}, "999", "998"},
		{[]string{"kind: vector", `key: "[1; 0; 2]"`}, "1 0 2 | (1, 0, 2) | [1; 0.0004; 2]", "1 0 | 1 0.01 2 | 2 0 1"},
		{[]string{"kind: vector", `key: "[6.5; 2]"`}, "6,5; 2 | 6,5 2,0 | 6.5 and 2 | σ1 = 6.5, σ2 = 2 | ⟨6.5, 2⟩", "6,2 | 6,5; 2,5 | inf 2"},
		{[]string{"kind: matrix", `key: "[0.5, 0; 1, 1.5]"`}, "0,5 0\n1 1,5 | [0.5,0;1,1.5]", "0,5\n1,5 | [1/0 0; 1 1.5]"},
		{[]string{"kind: formula", "letters: N, n > r", "key: r(N+n+1)"}, "r(N+n+1) | N x r + r + r x n | rN + nr + r | (1+n+N)*r", "r(N+n) | r(2N+1) | Nn | 1/(r-r)"},
		{[]string{"kind: formula", "letters: N, n", `where: {k: "min(N, n)"}`, "key: k^2"}, "k² | min(n,N)^2", "n^2 | N^2 | max(N,n)^2"},
		{[]string{"kind: formula", "letters: n", "key: n/3"}, "0.333n", "0.33n"},
		{[]string{"kind: growth", "letters: N > n", "key: N n^2"}, "O(Nn^2) | 4Nn² + 8n³ | Θ(min(Nn^2, N^2n)) | 1000 n^2 N | O(Nn²) + O(n³)", "O(N^2 n) | N n | n^3 | N n^2 log(n) | 0 | -N n^2"},
		{[]string{"kind: growth", "letters: N, n > r", "key: r(N+n)"}, "O(r max(N, n)) | O(rN + rn + r^2)", "O(rN) | O(rNn) | O(N+n)"},
		{[]string{"kind: shape", "key: 5 x 3"}, "5x3 | 5 × 3 | 5 by 3 | (5, 3) | 5*3 | 5-by-3 | 5 3", "3x5 | 5x5 | 15x1"},
		{[]string{"kind: shape", "letters: N, n", `key: "max(N, n) x n"`}, "max(n,N)xn | max(N, n), n", "N x n"},
	} {
		v := onePart(c.fields...)
		for want, texts := range map[string]string{"correct": c.right, "wrong": c.wrong} {
			for text := range strings.SplitSeq(texts, " | ") {
				expect(t, v, answers{"x": text}, want)
			}
		}
	}
}

func TestAShapeMayUseTheLettersOfTheQuestion(t *testing.T) {
	v := variant("pca-shapes", 1)
	given := answers{"Phi": "dxd", "Xi": "d × N", "Psi": "(N, N)", "Phi_n": "d by n", "X": "N x n"}
	expect(t, v, given, "correct")
	given["Xi"] = "N x d"
	expect(t, v, given, "wrong-axis")
}

func TestAnInfiniteEntryIsNamedAsAnInvertedZero(t *testing.T) {
	v := variant("pseudoinverse-cutoff", 1)
	for _, entry := range []string{"1/0", "Inf", "∞", `\infty`} {
		given := got(v.Key())
		given["diagonal"] = strings.Replace(given["diagonal"], " 0]", " "+entry+"]", 1)
		expect(t, v, given, "inverting-zeros", "finite")
	}
}

func TestARoughAnswerIsToldSo(t *testing.T) {
	expect(t, onePart("kind: number", "key: 1 / sqrt(2)"), answers{"x": "0.71"}, "wrong", "three significant figures")
}

func TestAnUnreadableAnswerIsPointedAt(t *testing.T) {
	for _, c := range []struct {
		id, part, text string
		position       int
	}{
		{"tail-sums", "squared", "", 0},
		{"tail-sums", "squared", "2 + ?", 5},
		{"tail-sums", "squared", "1e200", 0},
		{"tail-sums", "squared", strings.Repeat("1+", 3000) + "1", 0},
		{"reduced-svd-by-hand", "V", "[1 2; 3 ?]", 9},
		{"singular-values-by-hand", "sigma", "[1 2; 3 4]", 0},
		{"reduced-svd-by-hand", "V", "[1,2;3]", 7},
		{"storage-of-the-forms", "layers", "r(N+q)", 5},
		{"time-of-the-forms", "full", "Θ(N q)", 5},
		{"shapes-of-the-forms", "product", "12 × q", 6},
		{"shapes-of-the-forms", "product", "12", 0},
		{"spot-the-svd", "product", "a, b", 0},
		{"true-of-the-forms", "claims", "a, z", 4},
		{"pictures-and-spectra", "match", "a, b", 0},
		{"proof-fast-product", "proof", " z", 2},
	} {
		v := variant(c.id, 1)
		given := got(v.Key())
		given[c.part] = c.text
		_, err := v.Check(given)
		u, ok := errors.AsType[*exercise.Unreadable](err)
		if !ok || u.Part != c.part || u.Position != c.position || problem.KindOf(err) != problem.Invalid {
			t.Errorf("%s: %.20q gives %v, want it unreadable at %d", c.id, c.text, err, c.position)
		}
	}
}

func TestCommasThatMayBeDecimalMarksAreNotMarkedWrong(t *testing.T) {
	v := variant("reduced-svd-by-hand", 1)
	for text, ambiguous := range map[string]bool{
		"6,32; 3,16": true, "Σ = [6,32; 3,16]": true, "6,32\n3,16": true,
		"6,0; 0,3": false, "6, 32; 3, 16": false, "6,32 3,16": false, "6,32, 3,16": false, "6,3": false,
	} {
		given := got(v.Key())
		given["Sigma"] = text
		_, err := v.Check(given)
		if u, ok := errors.AsType[*exercise.Unreadable](err); ok != ambiguous || ok && !strings.Contains(u.Message, "decimal marks") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestPreviewShowsWhatWasUnderstood(t *testing.T) {
	for _, c := range [][4]string{
		{"tail-sums", "squared", "1/sqrt(2)", "<mn>0.7071</mn>"},
		{"reduced-svd-by-hand", "U", "[1 2; 3 1/sqrt(5)]", "<msqrt>"},
		{"reduced-svd-by-hand", "U", "0.707 1", "<mn>0.707</mn>"},
		{"time-of-the-forms", "rebuild", "Nnl", "ℓ"},
	} {
		if html := got(variant(c[0], 1).Preview(c[1], c[2])); !strings.Contains(html, c[3]) {
			t.Errorf("the preview of %q lacks %s: %s", c[2], c[3], html)
		}
	}
}

func permutations(items []string, visit func([]string)) {
	var extend func(from int)
	extend = func(from int) {
		if from == len(items) {
			visit(items)
		}
		for i := from; i < len(items); i++ {
			items[from], items[i] = items[i], items[from]
			extend(from + 1)
			items[from], items[i] = items[i], items[from]
		}
	}
	extend(0)
}

func TestEveryValidOrderOfAProofPasses(t *testing.T) {
	// The fast product's two costs commute. In the sum of layers, "linear" has 3 places when "basis"
	// comes first and 4 when "split" does. The normal equations interleave two strands of three steps,
	// in C(6, 3) ways, and the two cases in one of them commute.
	for id, want := range map[string]int{"proof-fast-product": 2, "proof-sum-of-layers": 7, "proof-normal-equations": 40} {
		v, valid := variant(id, 5), 0
		permutations(strings.Split(got(v.Key())["proof"], "; "), func(order []string) {
			if got(v.Check(answers{"proof": strings.Join(order, "\n")})).Correct {
				valid++
			}
		})
		if valid != want {
			t.Errorf("%s: %d orders pass, want %d", id, valid, want)
		}
	}
}

func TestProofFeedbackPointsAtTheFirstBadStep(t *testing.T) {
	v := variant("proof-fast-product", 2)
	steps := strings.Split(got(v.Key())["proof"], "; ")
	for _, c := range []struct {
		proof  []string
		step   int
		phrase string
	}{
		{slices.Delete(slices.Clone(steps), 3, 4), 4, "Step 4 does not follow yet. It rests on the cost of adding up"},
		{append(steps[:2:2], steps[2][:2]+"O(n)"), 3, "there are r of them"},
		{steps[:4], 0, "not yet reached"},
	} {
		verdict := got(v.Check(answers{"proof": strings.Join(c.proof, ";")})).Parts[0]
		if verdict.Correct || verdict.Step != c.step || !strings.Contains(verdict.Feedback, c.phrase) {
			t.Errorf("%v: step %d, %q", c.proof, verdict.Step, verdict.Feedback)
		}
	}
}

func TestAnUploadIsAskedAboutOverAllItsChannels(t *testing.T) {
	// The energies are 3² + 4², 2·2² and 1, so the relative errors are 51.4%, 17.1% and then 0.
	red, green := make([]float64, 30), make([]float64, 30)
	copy(red, []float64{3, 2, 1})
	copy(green, []float64{4, 2})
	upload := &exercise.Upload{Rows: 30, Cols: 40, Sigma: [][]float64{red, green, make([]float64, 30)}}
	for seed := range uint64(20) {
		v := got(got(course().Get("your-upload-rank")).Variant(seed, upload))
		percent, rank := got(v.Question()).Given["percent"].(float64), "3"
		if percent > 17.1 {
			rank = "2"
		}
		expect(t, v, answers{"rank": rank, "lost": fmt.Sprint(percent*percent/100, "%")}, "correct")
	}
}

func TestAnUnsuitableUploadIsRefusedKindly(t *testing.T) {
	for _, e := range course().All() {
		for _, upload := range []*exercise.Upload{
			nil,
			{Rows: 1, Cols: 1, Sigma: [][]float64{{5}}},
			{Rows: 9, Cols: 3, Sigma: [][]float64{{0, 0, 0}}},
			{Rows: 90, Cols: 3, Sigma: [][]float64{{7, 1e-16, 0}}},
		} {
			if _, err := e.Variant(1, upload); e.AboutUpload && problem.KindOf(err) != problem.Invalid {
				t.Errorf("%s on %v: %v", e.ID, upload, err)
			}
		}
	}
}

// FuzzAnswer puts any text into one part of a right answer. It is judged or unreadable, never an error of ours.
func FuzzAnswer(f *testing.F) {
	var variants []*exercise.Variant
	for i, e := range course().All() {
		v := variant(e.ID, 1)
		variants = append(variants, v)
		for j, part := range got(v.Question()).Parts {
			f.Add(uint8(i), uint8(j), got(v.Key())[part.ID])
			for _, text := range []string{"0", "[0 0; 0 0]", "[1e30 -1e30; 1e-30 1]", "[0 0 0; 0 0 0; 0 0 0]", "1 2 3", "<b>"} {
				f.Add(uint8(i), uint8(j), text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, which, place uint8, text string) {
		v := variants[int(which)%len(variants)]
		given := got(v.Key())
		ids := slices.Sorted(maps.Keys(given))
		part := ids[int(place)%len(ids)]
		given[part] = text
		preview, previewErr := v.Preview(part, text)
		result, err := v.Check(given)
		if u, ok := errors.AsType[*exercise.Unreadable](err); ok {
			if previewErr == nil || u.Part != part || u.Position > len([]rune(text))+1 {
				t.Fatalf("%v; the preview says %v", u, previewErr)
			}
			return
		}
		if err != nil || previewErr != nil || result.Feedback == "" || strings.Contains(preview+fmt.Sprint(result.Parts), "<b>") {
			t.Fatalf("%s: %v, %v, %v", v.Exercise.ID, result, err, previewErr)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		got(exercise.Load(content.FS))
	}
}

// BenchmarkCheck times what a request costs: drawing the variant, then judging a wrong answer.
func BenchmarkCheck(b *testing.B) {
	for _, e := range course().All() {
		b.Run(e.ID, func(b *testing.B) {
			var wrong [20]answers
			for seed := range wrong {
				wrong[seed] = got(variant(e.ID, uint64(seed)).WrongAnswers())[0].Answers
			}
			for seed := 0; b.Loop(); seed = (seed + 1) % len(wrong) {
				got(variant(e.ID, uint64(seed)).Check(wrong[seed]))
			}
		})
	}
}
