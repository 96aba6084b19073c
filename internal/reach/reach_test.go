package reach_test

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"testing"

	"svdlab/internal/reach"
)

func TestSiteIsAnAddressThatPhonesCanOpen(t *testing.T) {
	offline := []reach.Interface{{Name: "lo", Addr: netip.MustParseAddr("127.0.0.1")}, {Name: "wlan0", Addr: netip.MustParseAddr("fe80::1")}}
	laptop := append(slices.Clone(offline),
		reach.Interface{Name: "docker0", Addr: netip.MustParseAddr("192.0.2.200")},
		reach.Interface{Name: "wlan0", Addr: netip.MustParseAddr("2001:db8::7")},
		reach.Interface{Name: "wlan0", Addr: netip.MustParseAddr("192.0.2.7")})

	for _, c := range []struct {
		name, base, listen, host, arrivedAt string
		interfaces                          []reach.Interface
		want                                string
		obstacle                            reach.Obstacle
	}{
		{"the default", "", "127.0.0.1:8080", "127.0.0.1:8080", "127.0.0.1", laptop, "", reach.Loopback},
		{"IPv6 loopback", "", "[::1]:8080", "localhost:8080", "::1", laptop, "", reach.Loopback},
		{"behind a proxy", "https://example.org/svd/", "127.0.0.1:8080", "127.0.0.1:8080", "127.0.0.1", nil, "https://example.org/svd", reach.None},
		{"a local base", "http://localhost:9/svd", "[::]:8080", "localhost:9", "127.0.0.1", laptop, "", reach.LocalBase},
		{"a laptop", "", "[::]:8080", "localhost:8080", "127.0.0.1", laptop, "http://192.0.2.7:8080", reach.None},
		{"a laptop's name for itself", "", "[::]:8080", "laptop:8080", "127.0.1.1", laptop, "http://192.0.2.7:8080", reach.None},
		{"one address", "", "192.0.2.200:80", "localhost", "192.0.2.200", laptop, "http://192.0.2.200:80", reach.None},
		{"a name on the network", "", "[::]:8080", "svd.example.org", "192.0.2.7", laptop, "http://svd.example.org", reach.None},
		{"no Wi-Fi", "", "0.0.0.0:8080", "localhost:8080", "127.0.0.1", offline, "", reach.NoNetwork},
	} {
		var base *url.URL
		if c.base != "" {
			base, _ = url.Parse(c.base)
		}
		ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP(c.arrivedAt)})
		request := httptest.NewRequestWithContext(ctx, http.MethodGet, "http://"+c.host+"/", nil)
		got, obstacle := reach.Site(base, c.listen, request, func() []reach.Interface { return slices.Clone(c.interfaces) })
		if got != c.want || obstacle != c.obstacle {
			t.Errorf("%s: %q, obstacle %d; want %q, %d", c.name, got, obstacle, c.want, c.obstacle)
		}
	}
}
