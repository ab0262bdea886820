package network

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const monitoring = "../../monitoring/"

// query is PromQL, with the text in which its result's labels are named.
type query struct{ expr, caption string }

func shippedQueries(t *testing.T) (queries []query) {
	var dashboard struct {
		Templating struct {
			List []struct{ Type, Query string }
		}
		Panels []struct {
			Targets []struct{ Expr, LegendFormat string }
		}
	}
	require.NoError(t, json.Unmarshal(read(t, monitoring+"dashboard.json"), &dashboard))
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, query{target.Expr, target.LegendFormat})
		}
	}
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "query" {
			parts := regexp.MustCompile(`^label_values\((.+), (\w+)\)$`).FindStringSubmatch(variable.Query)
			require.NotNil(t, parts, variable.Query)
			queries = append(queries, query{parts[1], "{{" + parts[2] + "}}"})
		}
	}
	cases := string(read(t, monitoring+"alerts_test.yml"))
	for _, rule := range strings.Split(string(read(t, monitoring+"alerts.yml")), "- alert: ")[1:] {
		parts := regexp.MustCompile(`(?s)^(\w+)\n +expr: ([^\n]+)\n +(?:for|labels):(.*)`).FindStringSubmatch(rule)
		require.NotNil(t, parts, "an alert's expr must come first, on one line: %s", rule)
		assert.Regexp(t, `alertname: `+parts[1]+`, .*exp_alerts: \[\]`, cases, "it needs a case in which it is silent")
		assert.Regexp(t, `alertname: `+parts[1]+`\n.*\n.*\n.*exp_labels`, cases, "it needs a case in which it fires")
		queries = append(queries, query{parts[2], parts[3]})
	}
	return queries
}

var (
	labelPair    = regexp.MustCompile(`(\w+)([=!~]+"[^"]*")`)
	labelList    = regexp.MustCompile(`\b(?:by|without|on|ignoring|group_left|group_right) \(([^)]*)\)`)
	captionLabel = regexp.MustCompile(`\{\{ ?(?:\$labels\.)?(\w+) ?\}\}`)
	notAMetric   = regexp.MustCompile(`\w+ *\(|\[[^\]]*\]|\b(?:and|or|unless|bool)\b`)
	selector     = regexp.MustCompile(`\b([a-z_]\w*)(\{[^}]*\})?`)
)

// lacking lists what a query names that a page of metrics does not have.
func (q query) lacking(page string) (lacks []string) {
	// Prometheus adds these.
	page, added := page+"\nup 1\n", []string{"job", "instance"}
	var all string
	selectors := selector.FindAllStringSubmatch(notAMetric.ReplaceAllString(labelList.ReplaceAllString(q.expr, ""), " "), -1)
	for _, found := range selectors {
		series := regexp.MustCompile(`(?m)^`+found[1]+`[{ ].*`).FindAllString(page, -1)
		for _, pair := range labelPair.FindAllStringSubmatch(found[2], -1) {
			if !slices.Contains(added, pair[1]) {
				series = slices.DeleteFunc(series, func(line string) bool { return !slices.Contains(labelPair.FindAllString(line, -1), pair[0]) })
			}
		}
		if all += strings.Join(series, "\n"); len(series) == 0 {
			lacks = append(lacks, found[0])
		}
	}
	if len(selectors) == 0 {
		lacks = append(lacks, "any metric")
	}
	for _, list := range append(labelList.FindAllStringSubmatch(q.expr, -1), captionLabel.FindAllStringSubmatch(q.caption, -1)...) {
		for _, label := range strings.Fields(strings.ReplaceAll(list[1], ",", " ")) {
			if !slices.Contains(added, label) && !regexp.MustCompile(`[{,]`+label+`="`).MatchString(all) {
				lacks = append(lacks, label)
			}
		}
	}
	return lacks
}

// The node has seen no block and no fault, so a counter that is there has started at 0.
func TestANewNodeHasEveryMetricThatTheDashboardAlertsAndDocsName(t *testing.T) {
	t.Parallel()
	n := newTestnet(t, 1, 1)[1]
	n.start("--snapshot.every", "1h")
	_, page := fetch(t, "GET", n.URL+"/metrics", "")

	queries := shippedQueries(t)
	require.Greater(t, len(queries), 30)
	for _, q := range queries {
		assert.Empty(t, q.lacking(page), q.expr)
	}
	for wrong, lacks := range map[query]string{
		{expr: `rate(parlor_heigh[1m]) > 0`}:                                "parlor_heigh",
		{expr: `parlor_check_failing{check="dsk"} == 1`}:                    `parlor_check_failing{check="dsk"}`,
		{expr: `sum by (name) (parlor_missed_blocks_total)`}:                "name",
		{expr: `parlor_peers`, caption: "{{ $labels.validator }} has none"}: "validator",
	} {
		assert.Equal(t, []string{lacks}, wrong.lacking(page))
	}

	docs := string(read(t, "../../docs/monitoring.md"))
	for _, name := range regexp.MustCompile(`\bparlor_\w+`).FindAllString(docs, -1) {
		// Only a node with a faucet has that one, and the faucet's test reads it.
		if name != "parlor_faucet_zbc" {
			assert.Empty(t, query{expr: name}.lacking(page))
		}
	}
	for _, name := range regexp.MustCompile(`# TYPE (parlor_\w+)`).FindAllStringSubmatch(page, -1) {
		assert.True(t, regexp.MustCompile(fmt.Sprintf("`%s[`{]", name[1])).MatchString(docs), "docs/monitoring.md lacks %s", name[1])
	}
}
