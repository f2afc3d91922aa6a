#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "app/simulate/findings.hpp"
#include "cursus/text/templates.hpp"

namespace cursus::app {
namespace {

constexpr const char* findings_template = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Simulated campaigns</title>
<style>
body { margin: 0 auto; max-width: 56rem; padding: 1rem; background: #f5efe1; color: #2a231c; font: 1rem/1.45 system-ui, sans-serif }
h1, h2 { font-family: Palatino, Georgia, serif; margin: .3em 0 }
section { background: #fffcf4; border: 1px solid #dcd0b8; border-radius: 6px; padding: .6rem 1rem 1rem; margin: 1rem 0 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .4rem; text-align: right; border-top: 1px solid #dcd0b8 }
th:first-child { text-align: left; padding-left: 0 }
tbody th { font-weight: normal }
.bars th { width: 1%; white-space: nowrap }
.bars .figure { width: 1%; white-space: nowrap; line-height: 20px }
.bars svg { display: block; width: 100%; height: 20px }
.muted { color: #675b4c; font-size: .9rem }
.s0 { fill: #9c2f23; color: #9c2f23 } .s1 { fill: #23608f; color: #23608f }
rect { opacity: .75 } line { stroke: #2a231c; stroke-width: 1.5 } line.even { stroke: #8f8069; stroke-dasharray: 3 2 }
.spread { width: 100%; height: 170px } .spread text { font-size: 12px; fill: #675b4c; text-anchor: middle }
tr.beyond { background: #faecc4 }
@media (max-width: 30rem) { table { font-size: .8rem } section { padding-inline: .5rem } }
</style>
<main>
<h1>Simulated campaigns</h1>
{{#studies}}<p><b class="s{{series}}">{{letter}}{{label}}</b><br>{{outcome}}</p>{{/studies}}
{{#comparison}}
<section><h2>Side by side</h2><p>{{verdict}}</p>
<table><thead><tr><th>Measure</th><th>A</th><th>B</th><th>Beyond chance</th></tr></thead><tbody>
{{#rows}}<tr{{#beyond}} class="beyond"{{/beyond}}><th>{{words}}</th><td>{{first}}</td><td>{{second}}</td><td>{{#beyond}}<b>Yes</b>{{/beyond}}{{^beyond}}No{{/beyond}}</td></tr>{{/rows}}
</tbody></table></section>
{{/comparison}}
<section><h2>Wins by faction</h2>
<p class="muted">The black line is the 95% confidence interval. The dashed one is an even share.</p>
<table class="bars"><tbody>
{{#factions}}<tr><th>{{name}}</th><td>{{#bars}}<svg role="img" aria-label="{{words}}"><title>{{words}}</title>
<rect class="s{{series}}" y="2" height="16" width="{{value}}%"/><line class="even" x1="{{even}}%" x2="{{even}}%" y2="20"/>
<line x1="{{low}}%" x2="{{high}}%" y1="10" y2="10"/><line x1="{{low}}%" x2="{{low}}%" y1="6" y2="14"/><line x1="{{high}}%" x2="{{high}}%" y1="6" y2="14"/>
</svg>{{/bars}}</td><td class="figure">{{#bars}}<div>{{letter}}{{share}}</div>{{/bars}}</td></tr>{{/factions}}
</tbody></table></section>
<section><h2>Battles for the table</h2>
<p>{{#studies}}{{#even}}<span class="s{{series}}">{{letter}}Of the land battles that would go to the table, {{even}} were even.</span><br>{{/even}}{{/studies}}</p>
<table><thead><tr><th>Faction</th><th>First battle (median)</th></tr></thead><tbody>
{{#factions}}<tr><th>{{name}}</th><td>{{#bars}}<div>{{letter}}{{first_battle}}</div>{{/bars}}</td></tr>{{/factions}}
</tbody></table></section>
{{#spreads}}
<section><h2>{{title}}</h2>
<p>{{#means}}<span class="s{{series}}">{{letter}}On average {{words}}.</span><br>{{/means}}</p>
<svg class="spread" role="img" aria-label="{{title}}: the share of games at each figure">
{{#columns}}<rect class="s{{series}}" x="{{x}}%" width="{{width}}%" y="{{y}}" height="{{height}}"><title>{{words}}</title></rect>{{/columns}}
<line x2="100%" y1="150" y2="150"/>{{#ticks}}<text x="{{x}}%" y="166">{{words}}</text>{{/ticks}}
</svg><p class="muted">The share of games at each figure. The tallest column is {{tallest}}.</p></section>
{{/spreads}}
<p class="muted">Every seat was played by the same bot, and every battle was rolled. People bargain, and bots do not.</p>
</main>
</html>
)";

constexpr int most_columns = 16;
constexpr double chart_height = 145;

std::string on_chart(double number) { return fmt::format("{:.2f}", number); }

Json series_json(const std::vector<Study>& studies, std::size_t series) {
  return {{"series", series}, {"letter", studies.size() == 1 ? "" : series == 0 ? "A: " : "B: "}};
}

Json wins_chart(const std::vector<Study>& studies) {
  double widest = 0;
  std::vector<Banner> factions;
  for (const Study& study : studies) {
    for (const Banner& faction : study.factions) {
      widest =
          std::max({widest, study.share(faction.seat).high, 1 / static_cast<double>(study.factions.size())});
      if (std::ranges::count(factions, faction.seat, &Banner::seat) == 0) factions.push_back(faction);
    }
  }
  const auto across = [&](double share) { return on_chart(98 * share / widest); };
  Json rows = Json::array();
  for (const Banner& faction : factions) {
    Json bars = Json::array();
    for (std::size_t series = 0; series < studies.size(); ++series) {
      const Study& study = studies[series];
      if (std::ranges::count(study.factions, faction.seat, &Banner::seat) == 0) continue;
      const Estimate share = study.share(faction.seat);
      bars.emplace_back(series_json(studies, series))
          .update({{"value", across(share.value)},
                   {"low", across(share.low)},
                   {"high", across(share.high)},
                   {"even", across(1 / static_cast<double>(study.factions.size()))},
                   {"first_battle", first_battle_words(study, faction.seat)},
                   {"share", figure_words(share.value, true)},
                   {"words", estimate_words(share, true)}});
    }
    rows.push_back({{"name", faction.name}, {"bars", std::move(bars)}});
  }
  return rows;
}

struct Spread {
  const char* title;
  double (*of)(const GameRecord&);
  Estimate (Study::*mean)() const;
  double least_step;
};

/// Columns that are `step` wide, the first of them starting at `first` steps.
struct Bins {
  double step = 1;
  int first = 0;
  int count = 0;

  Bins(const std::vector<Study>& studies, const Spread& spread) : step(spread.least_step) {
    double least = spread.of(studies.front().games.front());
    double most = least;
    for (const Study& study : studies) {
      for (const GameRecord& game : study.games) {
        least = std::min(least, spread.of(game));
        most = std::max(most, spread.of(game));
      }
    }
    while ((most - least) / step >= most_columns) step *= 2;
    first = static_cast<int>(least / step);
    count = static_cast<int>(most / step) - first + 1;
  }

  [[nodiscard]] std::string start_of(int bin) const { return fmt::format("{:g}", (first + bin) * step); }
};

Json spread_chart(const std::vector<Study>& studies, const Spread& spread) {
  const Bins bins(studies, spread);
  std::vector<std::vector<double>> shares;
  double tallest = 0;
  for (const Study& study : studies) {
    std::vector<double>& row = shares.emplace_back(static_cast<std::size_t>(bins.count));
    for (const GameRecord& game : study.games)
      row.at(static_cast<std::size_t>(static_cast<int>(spread.of(game) / bins.step) - bins.first)) +=
          1 / static_cast<double>(study.games.size());
    tallest = std::max(tallest, std::ranges::max(row));
  }
  Json chart{{"title", spread.title}, {"tallest", figure_words(tallest, true)}};
  const double slot = 100.0 / std::max(bins.count, most_columns / 2);
  const double width = 0.9 * slot / static_cast<double>(studies.size());
  for (std::size_t series = 0; series < studies.size(); ++series) {
    chart["means"].emplace_back(series_json(studies, series))["words"] =
        estimate_words((studies[series].*spread.mean)(), false);
    for (int bin = 0; bin < bins.count; ++bin) {
      const double share = shares[series][static_cast<std::size_t>(bin)];
      const double height = chart_height * share / tallest;
      chart["columns"].push_back(
          {{"series", series},
           {"x", on_chart((bin + 0.05) * slot + static_cast<double>(series) * width)},
           {"width", on_chart(width)},
           {"y", on_chart(150 - height)},
           {"height", on_chart(height)},
           {"words", fmt::format("From {}: {} of games", bins.start_of(bin), figure_words(share, true))}});
    }
  }
  for (int bin = 0; bin<bins.count; bin += bins.count> most_columns / 2 ? 2 : 1)
    chart["ticks"].push_back({{"x", on_chart((bin + 0.5) * slot)}, {"words", bins.start_of(bin)}});
  return chart;
}

Json comparison_json(const std::vector<Difference>& found) {
  Json json{{"verdict", verdict_words(found)}};
  for (const Difference& row : found) {
    json["rows"].push_back({{"words", row.words},
                            {"first", figure_words(row.first, row.is_share)},
                            {"second", figure_words(row.second, row.is_share)},
                            {"beyond", row.beyond_chance}});
  }
  return json;
}

}  // namespace

std::string findings_page(const std::vector<Study>& studies, const StudyPlan& plan) {
  const Spread length{"Turns a game", [](const GameRecord& game) { return 1.0 * game.turns; },
                      &Study::turns_a_game, 1};
  const Spread battles{"Battles a season", [](const GameRecord& game) { return game.battle_rate(); },
                       &Study::battles_a_season, 0.25};
  Json values{{"factions", wins_chart(studies)},
              {"spreads", Json::array({spread_chart(studies, length), spread_chart(studies, battles)})}};
  for (std::size_t series = 0; series < studies.size(); ++series) {
    values["studies"]
        .emplace_back(series_json(studies, series))
        .update({{"label", studies[series].label}, {"outcome", outcome_words(studies[series], plan)}});
    if (const auto even = studies[series].even_battles())
      values["studies"].back()["even"] = estimate_words(*even, true);
  }
  if (studies.size() > 1)
    values["comparison"] = comparison_json(differences(studies.front(), studies.back()));
  return text::Templates(Files{{"findings.html", findings_template}}).fill("findings.html", values);
}

}  // namespace cursus::app
