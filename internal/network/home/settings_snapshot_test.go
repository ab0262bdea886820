package home

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAScheduleIsReadAsPeopleWriteIt(t *testing.T) {
	h := Home(t.TempDir())
	read := func(every string) (Settings, error) {
		require.NoError(t, os.WriteFile(h.Path(SettingsFile), []byte("version = 1\r\n[snapshot]\r\nevery = "+every+"\r\n"), 0o600))
		return h.Settings()
	}
	for text, want := range map[string]time.Duration{`0`: 0, `"0s"`: 0, `"12H"`: 12 * time.Hour, `" 1h 30m "`: 90 * time.Minute} {
		settings, err := read(text)
		require.NoError(t, err, text)
		require.Equal(t, SnapshotSettings{Every: Interval{want}, Keep: 2, Dir: "snapshots"}, settings.Snapshot)
	}
	for _, text := range []string{`3600`, `"1d"`, `""`} {
		_, err := read(text)
		require.ErrorContains(t, err, "such as 12h", text)
	}
}
