package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"highlow/internal/command"
	"highlow/internal/protocol"
	"highlow/internal/typed"
	"highlow/internal/view"
)

// asksFirst is part of each admin tool that erases, or gives power.
type asksFirst struct {
	Yes bool `env:"-" help:"Answer yes to the question in advance."`
}

// agree puts a question on standard error. Anything but a yes, and no answer at all, is refused.
func (a asksFirst) agree(question protocol.Reply) error {
	if a.Yes {
		return nil
	}
	var screen view.Screen
	prompt := screen.Ask(protocol.Question{Prompt: protocol.PromptConfirm})
	fmt.Fprint(os.Stderr, screen.Paragraphs(messageOf(question)), prompt)
	answer, err := bufio.NewReader(os.Stdin).ReadString('\n')
	if err != nil { // no Enter has ended the prompt's line
		fmt.Fprintln(os.Stderr)
	}
	if yes, _ := typed.YesNo(typed.Clean(answer)); !yes {
		return errors.New(screen.Render(protocol.Failure(protocol.ErrNotAgreed)).Aside) // which names --yes
	}
	return nil
}

// carryOut does what a moderator's command would, once the operator agrees.
func (a asksFirst) carryOut(plan command.Plan) (report string, err error) {
	if err := a.agree(plan.Question); err != nil {
		return "", err
	}
	result, err := plan.Do()
	if err != nil {
		return "", err
	}
	return messageOf(result.Reply), nil
}
