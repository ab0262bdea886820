package home

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func settingsFrom(t *testing.T, text string) (Settings, error) {
	h := Home(t.TempDir())
	require.NoError(t, os.WriteFile(h.Path(SettingsFile), []byte(text), 0o600))
	settings, err := h.Settings()
	if err != nil {
		return settings, err
	}
	return settings, settings.Check()
}

func TestSettingsComeBackAsWritten(t *testing.T) {
	h, written := Home(t.TempDir()), DefaultSettings()
	written.HaltHeight, written.PasswordFile, written.HTTP.VHosts = 9, `a "b"\c`, []string{"example.org"}
	require.NoError(t, written.create(h.Path(SettingsFile)))
	read, err := h.Settings()
	require.NoError(t, err)
	assert.Equal(t, written, read)
}

func TestWhatASettingsFileLeavesOutKeepsItsDefault(t *testing.T) {
	want := DefaultSettings()
	want.HTTP.Port = 9
	read, err := settingsFrom(t, "\ufeff# mine\r\nversion=1\r\n\r\n  [http]\r\n\tport = 9  \r\n")
	require.NoError(t, err)
	assert.Equal(t, want, read)
}

func TestBadSettingsAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                    "version 0",
		"version = 2\nnew = true":             "version 2",
		"version = 1\n[http]\nprot = 1":       `no setting "http.prot"`,
		"version = 1\n[http]\nport = 'x'":     "line 3",
		"version = 1\nhalt-height = -1":       "halt-height",
		"version = 1\nstorage = 'small'":      "archive or pruned",
		"version = 1\n[p2p]\npeers = ['a:1']": "ID@host:port",
		"version = 1\n[p2p]\nlisten = '1'":    "host:port",
		"version = 1\n[fees]\ntip = 0":        "fees.tip",
		"version = 1\n[fees]\ntip = -1":       "fees.tip",
	} {
		_, err := settingsFrom(t, text)
		assert.ErrorContains(t, err, cause, text)
	}
}

func TestASettingIsGivenOnce(t *testing.T) {
	_, err := settingsFrom(t, "version = 1\n[http]\nport = 1\nPort = 2\n")
	require.ErrorContains(t, err, "http.port is given twice")
}

func TestPasswordSetting(t *testing.T) {
	h := Home(t.TempDir())
	require.NoError(t, os.WriteFile(h.Path("password"), nil, 0o600))
	for path, want := range map[string]string{h.Path("password"): "password", "/dev/stdin": "", os.DevNull: ""} {
		got, err := h.PasswordSetting(path)
		require.NoError(t, err)
		require.Equal(t, want, got, path)
	}
}

func TestASignedRecordNeverFallsBackToHeightZero(t *testing.T) {
	for _, text := range []string{
		`{}`, `null`, `{"heigth": "9", "round": 0, "step": 0}`, `{"height": "9"}`, `{"height": "9", "round": 0, "step": 0, "height": "0"}`,
	} {
		_, err := parseSigned(text)
		require.Error(t, err, text)
	}
}
