// Package describe turns what the arena holds into the structs of package protocol, for
// one viewer. Commands and the dialogue's news both use it, so they cannot disagree.
package describe

import (
	"highlow/game"
	"highlow/internal/arena"
	"highlow/internal/protocol"
)

// Viewer is whom a description is for. It leaves out what they may not see.
type Viewer struct {
	Arena *arena.Arena
	// Player has the ID 0 for somebody who has not signed in.
	Player arena.Player
	Invite Invite
	// Seated is the contest that the player is in, or nil.
	Seated *arena.Snapshot
	// Hints is nil until the player chooses whether to have them.
	Hints *bool
	// Homework is the number that the player chose with the homework command, until they choose another game.
	Homework int
}

// Invite says how others can reach this server. What is empty is switched off.
type Invite struct {
	// SSH and Telnet are whole command lines.
	SSH, Telnet string
	// Web is a URL with no slash at its end.
	Web string
}

// ToServer says how to reach the game.
func (i Invite) ToServer() *protocol.Join {
	return &protocol.Join{SSH: i.SSH, Telnet: i.Telnet, URL: i.Web}
}

// ToClass also says where to watch a class's boards.
func (i Invite) ToClass(code string) *protocol.Join {
	join := i.ToServer()
	if i.Web != "" {
		join.Projector = i.Web + "/c/" + code
	}
	return join
}

// ToContest says how to join a contest, and where to watch it.
func (i Invite) ToContest(code string) *protocol.Join {
	join := i.ToClass(code)
	if i.Web != "" {
		join.URL += "/join/" + code
	}
	return join
}

// ClassName names a class to its teachers.
func ClassName(class *game.Class) protocol.ClassName {
	return protocol.ClassName{Code: class.Code, Title: class.Title}
}

// PublicClassName leaves out a title that is flagged.
func PublicClassName(class *game.Class) *protocol.ClassName {
	return &protocol.ClassName{Code: class.Code, Title: class.PublicTitle()}
}

// Listings describes a list of classes, or one of contests.
func Listings(list []arena.Listing, areClasses bool) []protocol.Listing {
	rows := []protocol.Listing{}
	for _, listed := range list {
		rows = append(rows, protocol.Listing{
			Code:     listed.Code,
			Title:    listed.Title,
			Host:     listed.Host,
			IsClass:  areClasses,
			MadeAt:   listed.CreatedAt,
			Players:  listed.Players,
			Flagged:  listed.Flagged,
			Finished: listed.Finished,
		})
	}
	return rows
}
