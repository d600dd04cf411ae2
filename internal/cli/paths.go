package cli

import (
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"

	"github.com/alecthomas/kong"
)

// defaultDataDir is empty for a user with no home.
func defaultDataDir() string {
	var base string
	home, _ := os.UserHomeDir()
	switch {
	case runtime.GOOS == "windows":
		base = os.Getenv("LocalAppData")
	case runtime.GOOS == "darwin":
		base, _ = os.UserConfigDir()
	case filepath.IsAbs(os.Getenv("XDG_DATA_HOME")):
		base = os.Getenv("XDG_DATA_HOME")
	case home != "":
		base = filepath.Join(home, ".local", "share")
	}
	if base == "" {
		return ""
	}
	return filepath.Join(base, "highlow")
}

// decodePath reads the values tagged type:"path". Kong's own decoder ignores $HOME,
// and takes a lone ~ for the name of a folder.
func decodePath(ctx *kong.DecodeContext, target reflect.Value) error {
	var path string
	if err := ctx.Scan.PopValueInto("path", &path); err != nil {
		return err
	}
	path, err := expandHome(path)
	target.SetString(path)
	return err
}

// expandHome replaces a leading ~ or ~USER, which no shell does after --data= or
// in a file of variables.
func expandHome(path string) (string, error) {
	afterTilde, found := strings.CutPrefix(filepath.ToSlash(path), "~")
	if !found {
		return path, nil
	}
	name, rest, _ := strings.Cut(afterTilde, "/")
	home, err := homeOf(name)
	if err != nil {
		return "", fmt.Errorf("cannot tell which folder ~%s is: %w", name, err)
	}
	return filepath.Join(home, rest), nil
}

func homeOf(name string) (string, error) {
	if name == "" {
		return os.UserHomeDir()
	}
	account, err := user.Lookup(name)
	if err != nil {
		return "", err
	}
	return account.HomeDir, nil
}
