package e2e_test

import (
	"testing"

	"highlow/internal/testkit"
)

func TestATabThatWasOpenDuringAnUpgradeReloadsIntoItsGame(t *testing.T) {
	t.Parallel()
	node := testkit.Start(t)
	ada := node.Player("Ada")
	p := browser(chromium).signedIn(t, "http://"+node.Web, "/", phone, ada)
	p.command("play hard adversary")
	p.guess(&testkit.Search{High: 999})
	p.run(`document.documentElement.dataset.version = "older"; dispatchEvent(new Event("offline"))`)
	p.until(`document.documentElement.dataset.version !== "older"`)
	p.shows("1 guess")
}
