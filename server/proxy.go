package server

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"
)

// proxyHeaderTimeout is how long a trusted proxy has to send its PROXY header.
const proxyHeaderTimeout = time.Second

func addressOf(address net.Addr) netip.Addr {
	if tcp, ok := address.(*net.TCPAddr); ok {
		return tcp.AddrPort().Addr().Unmap().WithZone("")
	}
	return netip.Addr{}
}

// identify gives a client's own address, and counts a proxied client under it. That address is in the
// PROXY header or in the X-Forwarded-For values. It follows the hops from the nearest to the first that is
// no trusted proxy, since the client may have written the rest. It is invalid if that hop is no address.
func (s *Server) identify(c *client, forwardedFor []string) (netip.Addr, error) {
	address := addressOf(c.RemoteAddr())
	if !c.proxied {
		return address, nil
	}
	hops := strings.FieldsFunc(strings.Join(forwardedFor, ","), func(r rune) bool { return r == ',' })
	for _, hop := range slices.Backward(hops) {
		if within(s.config.TrustedProxies, address) {
			earlier, _ := parseHop(strings.TrimSpace(hop))
			address = earlier.Unmap().WithZone("")
		}
	}
	if within(s.config.TrustedProxies, address) {
		return address, nil
	}
	return address, s.limiter.admit(c, address)
}

// parseHop reads an address, to which some proxies add a port or brackets.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(hop, "[]"))
}
