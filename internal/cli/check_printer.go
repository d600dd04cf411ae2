package cli

import (
	"cmp"
	"fmt"
	"os"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"highlow/internal/catalog"
	"highlow/internal/check"
	"highlow/internal/check/judge"
	"highlow/internal/check/report"
	"highlow/internal/draw"
)

// checkPrinter prints reports in the order of the command line, with progress on standard error.
type checkPrinter struct {
	style  report.Style
	out    output
	asJSON bool
	// live is set if progress can be redrawn in place.
	live bool
	// waiting holds the reports that are finished but not yet in turn.
	waiting              map[int]check.Report
	total, done, printed int
}

func newCheckPrinter(language *catalog.Language, total int, asJSON bool) *checkPrinter {
	p := &checkPrinter{total: total, asJSON: asJSON, waiting: map[int]check.Report{}}
	p.style.Language = language
	kind := cmp.Or(os.Getenv("TERM"), enableEscapes())
	escapes := kind != "" && kind != "dumb"
	if out := int(os.Stdout.Fd()); term.IsTerminal(out) {
		p.style.Width, _, _ = term.GetSize(out)
		p.style.Colour = draw.Pen(escapes && os.Getenv("NO_COLOR") == "")
	}
	p.live = escapes && term.IsTerminal(int(os.Stderr.Fd()))
	return p
}

func (p *checkPrinter) showProgress() {
	progress := p.style.Language.Text("check.progress", "done", p.done, "total", p.total)
	if p.live {
		fmt.Fprint(os.Stderr, progress)
	} else if p.total > 1 && p.done > 0 && !p.asJSON {
		fmt.Fprintln(os.Stderr, progress)
	}
}

func (p *checkPrinter) clearProgress() {
	if p.live {
		fmt.Fprint(os.Stderr, "\r"+ansi.EraseEntireLine)
	}
}

func (p *checkPrinter) add(index int, finished check.Report) {
	p.clearProgress()
	p.waiting[index] = finished
	p.done++
	for p.waiting[p.printed].Verdicts != nil {
		p.printNext()
	}
	p.showProgress()
}

// printNext leaves any error in p.out.
func (p *checkPrinter) printNext() {
	next, finished := p.waiting[p.printed]
	p.printed++
	switch {
	case !finished:
	case p.asJSON:
		_ = report.WriteJSON(&p.out, next)
	case p.total == 1:
		_, _ = fmt.Fprint(&p.out, p.style.Full(next))
	default:
		_, _ = fmt.Fprint(&p.out, p.style.Brief(next))
	}
}

func (p *checkPrinter) finish(reports []check.Report, checks []judge.Check) {
	p.clearProgress()
	for p.printed < p.total {
		p.printNext()
	}
	if p.total > 1 && len(reports) > 0 && !p.asJSON {
		_, _ = fmt.Fprint(&p.out, p.style.Table(reports, checks))
	}
	if p.done < p.total {
		fmt.Fprintln(os.Stderr, p.style.Language.Text("check.stopped", "done", p.done, "total", p.total))
	}
}
