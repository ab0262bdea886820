package main

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version overrides the module's version: go build -ldflags "-X main.version=v1.2.3".
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

func versionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  parlor version",
		Args:    takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			platform := runtime.GOOS + "/" + runtime.GOARCH
			value := map[string]string{"version": buildVersion(), "go": runtime.Version(), "platform": platform}
			return emit(cmd, value, "parlor "+buildVersion()+" ("+runtime.Version()+", "+platform+")")
		},
	}
	return with(cmd, jsonFlag)
}
