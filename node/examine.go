package node

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"time"

	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/chain"
)

// Examine reports on the node of a data folder, running or not. It changes nothing, and needs no password.
func Examine(ctx context.Context, dataDir string) (health.Report, error) {
	h := home.Home(dataDir)
	run, err := h.LastRun()
	if errors.Is(err, fs.ErrNotExist) {
		if !h.Has(home.SettingsFile) && !h.Has(home.FormatFile) {
			return health.Report{}, fmt.Errorf("%s is not a node's folder: it has no %s and no chain", h, home.SettingsFile)
		}
	} else if err != nil {
		return health.Report{}, err
	}
	var silence error
	if run.URL != "" && run.Stopped == nil {
		var report health.Report
		if report, silence = ask(ctx, run); silence == nil || ctx.Err() != nil {
			return report, ctx.Err()
		}
	}
	inUse, err := h.InUse()
	if err != nil {
		return health.Report{}, err
	}
	status, process := "stopped", whyStopped(run)
	switch {
	case inUse && silence != nil:
		status, process = health.Unanswered, health.NotAnswering(run.URL, silence).
			So("a process holds its folder, so wait if it is starting; otherwise read its log, and restart it")
	case inUse:
		status, process = "busy", health.Process.Is(health.Bad, "the folder is in use, but no node has said where it answers").
			So("wait if a node is starting, or a backup or restore is under way; for a node of an earlier release, give --rpc")
	}
	report := health.Report{Status: status, Problem: process.String(), Checks: []health.Check{process, checkFolder(h), health.CheckDisk(dataDir)}}
	if run.Stopped != nil {
		report.Height = run.Stopped.Height
	}
	return report, nil
}

func ask(ctx context.Context, run home.Run) (health.Report, error) {
	address, err := url.Parse(run.URL)
	if err != nil {
		return health.Report{}, err
	}
	if net.ParseIP(address.Hostname()).IsUnspecified() {
		address.Host = net.JoinHostPort("127.0.0.1", address.Port())
	}
	return health.Ask(ctx, address, run.Token)
}

func whyStopped(run home.Run) health.Check {
	const start = "start it with parlor node"
	if run.URL == "" {
		return health.Process.Is(health.Bad, "not running").So(start)
	}
	if run.Stopped == nil {
		return health.Process.Is(health.Bad, "not running: it was killed, crashed or lost power").So("read the end of its log, and " + start)
	}
	stopped := health.Process.Is(health.Bad, "not running: it stopped after block %d, at %s", run.Stopped.Height, run.Stopped.At.Format(time.RFC3339))
	if run.Stopped.Cause == "" {
		return stopped.So(start)
	}
	stopped.Detail += ", because " + run.Stopped.Cause
	return stopped.So("see to that, and " + start)
}

// checkFolder reads those of a node's files that need no password and no lock.
func checkFolder(h home.Home) health.Check {
	holds := "no chain yet"
	format, err := chain.ReadFormat(string(h))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	} else {
		holds = fmt.Sprintf("a chain of rules version %d in %s storage", format.LastRules, map[bool]string{false: home.Archive, true: home.Pruned}[format.Pruned])
	}
	if err == nil && h.Has(home.SettingsFile) {
		err = checkNetworkFiles(h)
	}
	if err != nil {
		return health.Folder.Is(health.Bad, "%v", err).So("mend that file, or restore it from a backup")
	}
	return health.Folder.Is(health.OK, "it holds %s; its keys and databases were not opened", holds)
}

func checkNetworkFiles(h home.Home) error {
	settings, err := h.Settings()
	if err != nil {
		return err
	}
	if err := settings.Check(); err != nil {
		return fmt.Errorf("%s: %w", h.Path(home.SettingsFile), err)
	}
	if _, err := h.Genesis(); err != nil {
		return err
	}
	_, _, err = h.LastSigned()
	return err
}
