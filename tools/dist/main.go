// Command dist writes the release archives and their checksums. The same commit
// and Go version give the same bytes, in any folder and at any time. make dist
// runs it from the repository's root, once the browser client is built.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	command = "./cmd/parlor"
	// Paths would differ between checkouts, and debugging data is stripped anyway.
	buildFlags = "-trimpath -gcflags=all=-dwarf=false"
	// clientNotices is written by the build of the browser client.
	clientNotices = "node/internal/ui/files/client/licenses.txt"
)

func main() {
	version := flag.String("version", "", "the version to stamp")
	out := flag.String("out", "dist", "the `folder` to write to")
	flag.Parse()
	if err := run(*version, *out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(version, out string, platforms []string) error {
	if version == "" || strings.ContainsAny(version, " /_") {
		return errors.New("give a version with no space, slash or underscore, as in: make dist VERSION=1.2.3")
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		archive, err := pack(target{system, arch}, version)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		name := fmt.Sprintf("parlor_%s_%s_%s.tar.gz", version, system, arch)
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), checksums, 0o644)
}

type target struct{ system, arch string }

// goTool runs go with none of the caller's settings that would change a binary.
func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0", "GOFLAGS="+buildFlags, "GOAMD64=v1", "GOARM64=v8.0")
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	return string(output), err
}

func (t target) build(version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "parlor-dist-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path := filepath.Join(dir, "parlor")
	if _, err := t.goTool("build", "-buildvcs=false", "-ldflags=-s -X main.version="+version, "-o", path, command); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func pack(t target, version string) ([]byte, error) {
	notices, err := t.notices()
	if err != nil {
		return nil, err
	}
	binary, err := t.build(version)
	if err != nil {
		return nil, err
	}
	files := []file{{"parlor", 0o755, binary}, {"NOTICES.txt", 0o644, notices}}
	for _, name := range []string{"README.md", "LICENSE", "LICENSE.GPL", "monitoring/prometheus.yml", "monitoring/alerts.yml", "monitoring/dashboard.json"} {
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name, 0o644, content})
	}
	return archive(files)
}
