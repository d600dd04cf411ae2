package server

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"highlow/internal/protocol"
)

// insecureFrom judges an unencrypted connection by its client's address. It is nil for this machine.
func (s *Server) insecureFrom(address netip.Addr) *protocol.Insecure {
	if address.IsLoopback() {
		return nil
	}
	attached := attachedNetworks()
	if slices.ContainsFunc(attached, func(own netip.Prefix) bool { return own.Addr() == address }) {
		return nil
	}
	atSchool := address.IsPrivate() || address.IsLinkLocalUnicast() ||
		within(attached, address) || within(s.config.SchoolNetworks, address)
	return &protocol.Insecure{
		Cards: atSchool, URL: s.secureURL, SSH: s.invite.SSH,
		Warning: s.config.Certificate.Fingerprint != "" && s.secureURL != s.config.PublicURL,
	}
}

// insecureRequest is nil for a request that is secure.
func (s *Server) insecureRequest(r *http.Request, address netip.Addr) *protocol.Insecure {
	if overTLS(r) || s.overProxysTLS(r) {
		return nil
	}
	insecure := s.insecureFrom(address)
	if insecure != nil && s.secureURL != s.config.PublicURL && !s.viaHTTPProxy(r) {
		// The name by which the page was reached is one that works from there.
		insecure.URL = "https://" + r.Host
		if _, _, err := net.SplitHostPort(r.Host); err != nil {
			insecure.URL += ":80"
		}
	}
	return insecure
}

// viaHTTPProxy reports whether a trusted proxy wrote the request's headers. One that passes on a TCP stream
// names its client in the PROXY header, and the headers are then the client's own.
func (s *Server) viaHTTPProxy(r *http.Request) bool {
	return within(s.config.TrustedProxies, addressOf(clientOf(r).RemoteAddr()))
}

// overProxysTLS reports whether a trusted proxy took the request by HTTPS. Where the proxy does not say,
// --public-url does, unless the browser says that its page is a plain one.
func (s *Server) overProxysTLS(r *http.Request) bool {
	scheme, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",") // the first is the client's
	origin := r.Header.Get("Origin")
	switch {
	case s.viaHTTPProxy(r) && scheme != "":
		return slices.Contains([]string{"https", "wss"}, strings.ToLower(strings.TrimSpace(scheme)))
	case !clientOf(r).proxied || !isHTTPS(s.config.PublicURL):
		return false
	case origin == "":
		return s.viaHTTPProxy(r)
	}
	return isHTTPS(origin)
}

func isHTTPS(url string) bool { return strings.HasPrefix(url, "https://") }

func within(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(address) })
}

// attachedNetworks are this machine's addresses, each with the size of its network. A laptop's change as it moves.
func attachedNetworks() (networks []netip.Prefix) {
	addresses, _ := net.InterfaceAddrs()
	for _, address := range addresses {
		if network, err := netip.ParsePrefix(address.String()); err == nil {
			networks = append(networks, network)
		}
	}
	return networks
}
