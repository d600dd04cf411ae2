// Release builds cgo-free archives, with the licence notices of the libraries in them, and
// their checksums. Run it from the root of the repository:
//
//	go run ./tools/release -version v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const allTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	version := flag.String("version", "dev", "what --version prints")
	out := flag.String("out", "dist", "the folder for the archives")
	targets := flag.String("targets", allTargets, "what to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Split(*targets, ",")); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		name, archive, err := build(version, system, arch)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), checksums.Bytes(), 0o644)
}

type platform struct{ system, arch string }

// goCommand runs the go tool for the platform, and returns what it prints.
func (p platform) goCommand(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch)
	command.Stderr = os.Stderr
	return command.Output()
}

func build(version, system, arch string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "highlow-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	name = fmt.Sprintf("highlow_%s_%s_%s", version, system, arch)
	folder := filepath.Join(stage, name)

	target := platform{system, arch}
	ldflags, output := "-ldflags=-s -w -X main.version="+version, folder+string(filepath.Separator)
	if _, err := target.goCommand("build", "-race=false", "-trimpath", ldflags, "-o", output, "."); err != nil {
		return "", nil, err
	}
	notices, err := licenceNotices(target)
	if err != nil {
		return "", nil, err
	}
	err = os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), notices, 0o644)
	for _, file := range []string{"README.md", "CHANGELOG.md"} {
		content, readErr := os.ReadFile(file)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(folder, file), content, 0o644))
	}
	for _, dir := range []string{"docs", "deploy", "examples"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(folder, dir), os.DirFS(dir)))
	}
	if err != nil {
		return "", nil, err
	}

	var packed bytes.Buffer
	if system == "windows" {
		name, err = name+".zip", packZip(&packed, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", packTar(&packed, os.DirFS(stage))
	}
	return name, packed.Bytes(), err
}

func packZip(to io.Writer, files fs.FS) error {
	archive := zip.NewWriter(to)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func packTar(to io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(to)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
