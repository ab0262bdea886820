package operator

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/network/health"
	"github.com/parlor-chain/parlor/node"
)

// StatusCommand is parlor status.
func StatusCommand() *cobra.Command {
	cmd := kit.With(&cobra.Command{
		Use:   "status",
		Short: "Say whether a node is well, and if not, why and what to do",
		Long: "Say whether a node is well, and if not, why and what to do. It exits with 0 only if the node is well.\n" +
			"With --datadir it finds the node's address, and can also tell why a node is not running.",
		Example: "  parlor status\n  parlor status --datadir north\n  parlor status --rpc https://rpc.example.org --json",
		Args:    kit.Takes(0, 0),
	}, kit.RPCFlag, kit.JSONFlag)
	cmd.Flags().String("datadir", "", "the node's `folder`, in place of --rpc")
	cmd.MarkFlagsMutuallyExclusive("datadir", "rpc")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		report, err := examine(cmd)
		if err != nil {
			return err
		}
		return printStatus(cmd, report)
	}
	return cmd
}

func examine(cmd *cobra.Command) (health.Report, error) {
	if dir := kit.StringFlag(cmd, "datadir"); dir != "" {
		return node.Examine(cmd.Context(), dir)
	} else if kit.Given(cmd, "datadir") {
		return health.Report{}, errors.New("--datadir is empty")
	}
	address, err := client.ParseEndpoint(kit.StringFlag(cmd, "rpc"))
	if err != nil {
		return health.Report{}, err
	}
	report, err := health.Ask(cmd.Context(), address, "")
	if err != nil {
		silent := health.NotAnswering(address.Scheme+"://"+address.Host, err).
			So("check the URL, and that any proxy passes on /health; on the node's machine, parlor status --datadir tells whether it is running")
		report = health.Report{Status: health.Unanswered, Problem: silent.String(), Checks: []health.Check{silent}}
	}
	return report, cmd.Context().Err()
}

func printStatus(cmd *cobra.Command, report health.Report) error {
	if len(report.Checks) == 0 || report.Status != "ok" && health.Worst(report.Checks) == health.OK {
		report.Checks = append(report.Checks, health.Process.Is(health.Unknown, "the node says that it is %s at block %d, but gives no checks to show it", report.Status, report.Height).
			So("it may run an earlier release, which makes none"))
	}
	var table kit.Table
	for _, check := range report.Checks {
		table = append(table, []any{check.State, check.Topic, check.Detail})
		if check.Advice != "" {
			table = append(table, []any{"", "", "-> " + check.Advice})
		}
	}
	worst, text := health.Worst(report.Checks), table.String()
	if worst == health.OK {
		text += "\n\nThe node is well"
		if slices.ContainsFunc(report.Checks, func(c health.Check) bool { return c.State == health.Unchecked }) {
			text += ", as far as it can be checked"
		}
		text += "."
	}
	err := kit.Emit(cmd, struct {
		Well bool `json:"well"`
		health.Report
	}{worst == health.OK, report}, text)
	return errors.Join(err, map[health.State]error{
		health.Bad:     errors.New("the node is not well"),
		health.Unknown: errors.New("it is not known whether the node is well"),
	}[worst])
}
