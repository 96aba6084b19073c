// Package reach works out the address at which other devices can open this server.
// It reads the machine's own interfaces, and sends nothing.
package reach

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Obstacle says why no other device can reach the server.
type Obstacle int

// The obstacles.
const (
	None      Obstacle = iota
	Loopback           // it listens on this machine only
	NoNetwork          // it listens everywhere, but the machine has no usable address
	LocalBase          // its base URL names this machine only
)

// Interface is one address of a network interface that is up.
type Interface struct {
	Name string
	Addr netip.Addr
}

// Site returns the site's address for other devices, with no slash at the end.
// The server listens on listen, and r is a request that it is answering.
func Site(base *url.URL, listen string, r *http.Request, interfaces func() []Interface) (string, Obstacle) {
	if base != nil {
		if onlyHere(base.Hostname()) {
			return "", LocalBase
		}
		return strings.TrimSuffix(base.String(), "/"), None
	}
	bound, err := netip.ParseAddrPort(listen)
	if err != nil || bound.Addr().IsLoopback() {
		return "", Loopback
	}
	// The name in a request that came over the network is known to work there, through any port mapping.
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok && !local.IP.IsLoopback() {
		if asked := (url.URL{Scheme: "http", Host: r.Host}); !onlyHere(asked.Hostname()) {
			return asked.String(), None
		}
	}
	if bound.Addr().IsUnspecified() {
		usable := slices.DeleteFunc(interfaces(), func(i Interface) bool { return !i.Addr.IsGlobalUnicast() })
		if len(usable) == 0 {
			return "", NoNetwork
		}
		best := slices.MinFunc(usable, func(a, b Interface) int { return cmp.Compare(a.doubt(), b.doubt()) })
		bound = netip.AddrPortFrom(best.Addr, bound.Port())
	}
	return "http://" + bound.String(), None
}

func onlyHere(host string) bool {
	if addr, err := netip.ParseAddr(host); err == nil {
		return addr.IsLoopback() || addr.IsUnspecified()
	}
	return host == "" || strings.HasSuffix("."+strings.ToLower(host), ".localhost")
}

// virtual starts the names of containers' bridges and of tunnels, which phones in the room are not on.
var virtual = []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "lxc", "lxd", "cni", "podman", "tun", "tap", "utun", "wg", "tailscale", "zt"}

// doubt is lowest for the address that a phone in the same room most likely reaches.
func (i Interface) doubt() int {
	doubt := 0
	if slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(i.Name), prefix) }) {
		doubt += 2
	}
	if !i.Addr.Is4() {
		doubt++
	}
	return doubt
}

// Interfaces lists the machine's addresses. An interface that cannot be read has none.
func Interfaces() []Interface {
	var found []Interface
	all, _ := net.Interfaces()
	for _, each := range all {
		if each.Flags&net.FlagRunning == 0 {
			continue
		}
		addrs, _ := each.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, Interface{each.Name, prefix.Addr()})
			}
		}
	}
	return found
}
