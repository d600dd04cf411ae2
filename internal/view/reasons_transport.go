package view

import p "highlow/internal/protocol"

func init() {
	wordReasons(map[p.Reason]string{
		p.ErrEndlessOptions: "Your telnet client keeps sending options, so this connection is closed.",
		p.ErrServerFull:     "HighLow is full. Please try again in a minute.",
		p.ErrNetworkFull:    "Too many connections come from your network. Please try again in a minute.",
		p.ByeNetworkFull:    "Too many connections come from your network, and this one had not signed in. Please connect again.",
	})
}
