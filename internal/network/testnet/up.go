package testnet

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor-chain/parlor/internal/network/home"
)

// stopGrace is how long a node has to stop by itself.
const stopGrace = 30 * time.Second

// Up runs each node of a test network as a process of this program, until the
// context ends or one of them fails. Their lines go to out, each with its name.
func Up(ctx context.Context, dir string, out io.Writer) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	// The nodes do not hear the terminal close, and would run on unseen.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	var printing sync.Mutex
	for i := 0; ; i++ {
		h := nodeHome(dir, i)
		if _, err := os.Stat(h.Path(home.SettingsFile)); err != nil {
			if i == 0 {
				return fmt.Errorf("%s holds no test network: make one with parlor testnet init", dir)
			}
			return group.Wait()
		}
		group.Go(func() error {
			return run(ctx, program, h, func(line string) {
				printing.Lock()
				defer printing.Unlock()
				fmt.Fprintf(out, "%s | %s\n", filepath.Base(string(h)), line)
			})
		})
	}
}

func run(ctx context.Context, program string, h home.Home, show func(line string)) error {
	node := exec.CommandContext(ctx, program, "node", "--datadir", string(h))
	node.Cancel, node.WaitDelay = func() error { return node.Process.Signal(os.Interrupt) }, stopGrace
	// In a group of its own, it hears Ctrl-C once, from here. A second would cut its stop short.
	node.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	output, err := node.StdoutPipe()
	if err != nil {
		return err
	}
	node.Stderr = node.Stdout
	if err := node.Start(); err != nil {
		return err
	}
	// A Scanner would give up at a long line, and the node would block on the next.
	for lines := bufio.NewReader(output); err == nil; {
		var line string
		if line, err = lines.ReadString('\n'); line != "" {
			show(strings.TrimSuffix(line, "\n"))
		}
	}
	if err := node.Wait(); err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s stopped: %w", h, err)
	}
	return nil
}
