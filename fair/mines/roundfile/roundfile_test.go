package roundfile

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/fair/mines"
)

const (
	table  = "serverSeed,clientSeed,nonce,positions\nsecret,lucky,0,\"21,17,20\"\nsecret,lucky,1,\"21,17,20\"\n"
	first  = `{"serverSeed": "secret", "clientSeed": "lucky", "nonce": 0, "positions": [21,17,20], "commitment": null}`
	second = `{"Server_Seed": "secret", "client seed": "lucky", "nonce": "1", "positions": "21,17,20", "note": {"a": []}}`
)

var sameRounds = []string{
	table,
	"\ufeffMy rounds, with each server seed\r\n\r\nNONCE;Server Seed;client_seed;Positions\r\n0;secret;lucky;21,17,20\r\n;;;\r\n\r\n1;secret;lucky;[21,17,20]",
	"serverSeed\tclientSeed\tnonce\tpositions\tnote\nsecret\tlucky\t0\t21,17,20\nsecret\tlucky\t1\t21,17,20\tx\n",
	"serverSeed, clientSeed, nonce, positions\nsecret, lucky, 0, \"21,17,20\"\nsecret, lucky, 1, \"21,17,20\"\n",
	"[" + first + "," + second + "]", first + "\n" + second, `{"title": "x", "rounds": [` + first + "," + second + "]}",
}

func TestAFileReadsAlikeHoweverItIsSaved(t *testing.T) {
	for _, text := range sameRounds {
		s, err := Verify(strings.NewReader(text))
		require.NoError(t, err, text)
		require.Equal(t, []int{2, 1, 1, 2, 2}, []int{s.Rounds, s.Hold, s.Fail, s.NoCommitment, s.Failures[0].Round}, text)
	}
}

func TestAnUnreadableFileNamesThePlaceAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no row names the columns",
		strings.ReplaceAll(table, "\n", "\r"): "lines end in CR alone",
		"[]":                                  "holds no rounds",
		"serverSeed,nonce\n":                  "line 1: the column clientSeed is missing",
		table + "secret,lucky,2,3,7,9":        "line 4: the row has 6 cells for 4 columns",
		table + "\nsecret,lucky,2,25":         "line 5: tile 25 is off the board",
		"[" + first:                           "round 2: unexpected",
		`{"nonce": 1, "Nonce": 2}`:            "nonce is named twice",
		strings.Repeat("[", 1000):             "nested too deeply",
		table + `"` + strings.Repeat("x\n", maxRecord): "no round ends within",
	} {
		_, err := Verify(strings.NewReader(text))
		require.ErrorContains(t, err, want)
	}
}

func FuzzVerify(f *testing.F) {
	for _, text := range sameRounds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Verify(strings.NewReader(text)); err == nil {
			require.Equal(t, s.Rounds, s.Hold+s.Fail+s.NotChecked)
		}
	})
}

// Each operation is a whole file, with every mine count in turn.
func BenchmarkVerify100000Rounds(b *testing.B) {
	const rounds = 100_000
	files := map[string]*bytes.Buffer{"csv": bytes.NewBufferString("serverSeed,clientSeed,nonce,commitment,positions\n"), "json": {}}
	for nonce := range uint64(rounds) {
		seed := mines.Seed{byte(nonce)}
		commitment, layout := mines.Commit(seed.Text()), mines.Layout(seed, "lucky", nonce, 1+uint8(nonce%mines.MaxMines))
		fmt.Fprintf(files["csv"], "%s,lucky,%d,%x,%v\n", seed.Text(), nonce, commitment, layout)
		fmt.Fprintf(files["json"], `{"serverSeed":%q,"clientSeed":"lucky","nonce":%d,"commitment":"%x","positions":%s}`,
			seed.Text(), nonce, commitment, strings.ReplaceAll(fmt.Sprint(mines.Numbers(layout)), " ", ","))
	}
	for _, format := range []string{"csv", "json"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				s, err := Verify(bytes.NewReader(files[format].Bytes()))
				require.NoError(b, err)
				require.Equal(b, rounds, s.Hold)
			}
		})
	}
}
