package session

// CommandWords lists the command table.
func CommandWords() []string { return commandWords }
