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

func (s *Server) isTrustedProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(proxy netip.Prefix) bool {
		return proxy.Contains(address)
	})
}

// admitBehindProxy counts a proxied client under its real address, which is in the
// PROXY header or in the X-Forwarded-For values. It follows the hops from the
// nearest to the first that is no trusted proxy: the client may have written the rest.
func (s *Server) admitBehindProxy(c *client, forwardedFor []string) error {
	if !c.proxied {
		return nil
	}
	address := addressOf(c.RemoteAddr())
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwardedFor, ","), ",")) {
		earlier, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !s.isTrustedProxy(address) {
			break
		}
		address = earlier.Unmap().WithZone("")
	}
	if s.isTrustedProxy(address) {
		return nil
	}
	return s.limiter.admit(c, address)
}

// parseHop reads an address, to which some proxies add a port or brackets.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(strings.Trim(hop, "[]"))
}
