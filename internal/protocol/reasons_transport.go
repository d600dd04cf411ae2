package protocol

// Why a transport closes or rejects a connection.
const (
	ErrEndlessOptions Reason = "protocol"
	ErrServerFull     Reason = "full/rejected"
	ErrNetworkFull    Reason = "full/network-rejected"
	ByeNetworkFull    Reason = "full/network"
)
