package server

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	"highlow/session"
)

// Invites says how to connect from this machine, and from others.
func (s *Server) Invites() (local, public session.Invite) {
	local = s.inviteVia(localhost)
	if s.config.Certificate.Automatic { // it is for the public name alone
		local.Web = ""
	}
	return local, s.invite
}

// SecureURL is the page's HTTPS address. It is empty if the web is off.
func (s *Server) SecureURL() string { return s.secureURL }

const localhost = "localhost"

// inviteVia detects the host if it is empty.
func (s *Server) inviteVia(host string) (invite session.Invite) {
	if s.ssh != nil {
		host, port := locate(s.ssh, host)
		invite.SSH = strings.Replace("ssh -p "+port+" "+host, "-p 22 ", "", 1)
	}
	if s.telnet != nil {
		host, port := locate(s.telnet, host)
		invite.Telnet = strings.TrimSuffix("telnet "+host+" "+port, " 23")
	}
	if s.web != nil {
		invite.Web = strings.TrimSuffix("http://"+net.JoinHostPort(locate(s.web, host)), ":80")
	}
	return invite
}

// locate gives the host and port at which to reach a listener. It detects the host if name is empty.
func locate(l net.Listener, name string) (host, port string) {
	address := l.Addr().(*net.TCPAddr)
	port = strconv.Itoa(address.Port)
	switch {
	case address.IP.IsUnspecified():
		return cmp.Or(name, networkAddress()), port
	case name == "" || name == localhost:
		return address.IP.String(), port
	}
	return name, port
}

// virtualInterfaces begin the names of networks that a class is not on.
var virtualInterfaces = []string{
	"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet", "VMware", "VirtualBox",
}

// networkAddress is this machine's likeliest address on the local network.
func networkAddress() string {
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		virtual := slices.ContainsFunc(virtualInterfaces, func(prefix string) bool {
			return strings.HasPrefix(i.Name, prefix)
		})
		if virtual || i.Flags&net.FlagRunning == 0 || i.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP.String()
			}
		}
	}
	return localhost
}

// withColon lets a bare port stand for that port on every address.
func withColon(address string) string {
	if _, err := strconv.Atoi(address); err == nil {
		return ":" + address
	}
	return address
}
