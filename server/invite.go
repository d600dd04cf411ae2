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
func (s *Server) Invites() (local, public session.Invite) { return s.inviteVia(localhost), s.invite }

const localhost = "localhost"

// inviteVia detects the host if it is empty.
func (s *Server) inviteVia(host string) (invite session.Invite) {
	locate := func(l net.Listener) (string, string) {
		address := l.Addr().(*net.TCPAddr)
		port := strconv.Itoa(address.Port)
		switch {
		case address.IP.IsUnspecified():
			return cmp.Or(host, networkAddress()), port
		case host == "" || host == localhost:
			return address.IP.String(), port
		}
		return host, port
	}
	if s.ssh != nil {
		host, port := locate(s.ssh)
		invite.SSH = strings.Replace("ssh -p "+port+" "+host, "-p 22 ", "", 1)
	}
	if s.telnet != nil {
		host, port := locate(s.telnet)
		invite.Telnet = strings.TrimSuffix("telnet "+host+" "+port, " 23")
	}
	if s.web != nil {
		invite.Web = strings.TrimSuffix("http://"+net.JoinHostPort(locate(s.web)), ":80")
	}
	return invite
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
