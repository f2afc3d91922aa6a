// What happened, and how the factions stand.

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/rewording.hpp"
#include "cursus/render/chronicle.hpp"
#include "cursus/render/headlines.hpp"
#include "cursus/render/standings.hpp"
#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

/// From an event of a chronicle. A battle's sheet has a mail of its own, so only its first line is here.
Paper::Item item_of(const host::Dispatch& dispatch, const Json& event) {
  Paper::Item item{.words = event.at("text"), .rule = event.at("rule_name")};
  for (const Json& roll : event.at("rolls"))
    item.throws.push_back({roll.at("name"), roll.at("dice").get<std::vector<int>>()});
  if (!dispatch.reply_to.empty() && !item.rule.empty())
    item.rule_url = page_url(dispatch, "rules#" + event.at("rule").get<std::string>());
  return item;
}

void write_part(Paper& paper, const host::Dispatch& dispatch, const Json& part) {
  paper.heading(part.at("heading").get<std::string>());
  for (const Json& phase : part.at("phases")) {
    if (const std::string name = phase.at("name"); !name.empty()) paper.subheading(name);
    for (const Json& event : phase.at("events")) paper.item(item_of(dispatch, event));
  }
}

Json parts_of_report(const host::Dispatch& dispatch, const Events& events) {
  return chronicle_json(report_lines(dispatch.scene, events), dispatch.notice.seat,
                        dispatch.scene.board.get());
}

}  // namespace

void write_headlines(Paper& paper, const host::Dispatch& dispatch) {
  const std::vector<Headline> all = headlines(dispatch.scene, dispatch.notice.seat);
  if (!all.empty()) paper.heading("Headlines");
  for (const Headline& headline : all)
    paper.item(
        {.words = headline.text, .bold = std::ranges::count(headline.about, dispatch.notice.seat) > 0});
}

void write_chronicle(Paper& paper, const host::Dispatch& dispatch, const Events& events) {
  for (const Json& part : parts_of_report(dispatch, events)) write_part(paper, dispatch, part);
}

void write_own_news(Paper& paper, const host::Dispatch& dispatch) {
  for (const Json& part : parts_of_report(dispatch, dispatch.scene.events)) {
    if (part.contains("own")) write_part(paper, dispatch, part);
  }
}

void write_other_news(Paper& paper, const host::Dispatch& dispatch, const Briefing& briefing) {
  Events events = dispatch.scene.events;
  std::erase_if(events,
                [&](const Event& event) { return std::ranges::count(briefing.mere_rolls, event.kind) > 0; });
  for (const Json& part : parts_of_report(dispatch, events)) {
    if (part.contains("own")) continue;
    paper.heading("Elsewhere");
    for (const Json& phase : part.at("phases")) {
      for (const Json& event : phase.at("events")) paper.item({.words = event.at("text")});
    }
  }
}

void write_events(Paper& paper, const host::Dispatch& dispatch, const Events& events) {
  for (const Event& event : report_lines(dispatch.scene, events)) {
    const Json alone = chronicle_json({event}, dispatch.notice.seat, dispatch.scene.board.get());
    paper.item(item_of(dispatch, alone.at(0).at("phases").at(0).at("events").at(0)));
  }
}

void write_standings(Paper& paper, const host::Dispatch& dispatch) {
  const auto& board = dispatch.scene.board;
  if (!board || board->measures.empty()) return;
  Paper::Row head{reworded(board->words, "Faction")};
  head.insert(head.end(), board->measures.begin(), board->measures.end());
  const Json standings = ranking_json(*board, *board, dispatch.notice.seat);
  std::vector<Paper::Row> rows;
  for (const Json& faction : standings.at("rows")) {
    const std::string remark = faction.at("remark");
    Paper::Row row{fmt::format("{}. {}{}", faction.at("rank").get<int>(),
                               faction.at("name").get<std::string>(),
                               remark.empty() ? "" : fmt::format(" ({})", remark))};
    for (const Json& score : faction.at("scores")) row.push_back(score.at("score").dump());
    rows.push_back(std::move(row));
  }
  paper.heading("Standings");
  paper.table(head, rows);
  paper.say(board->goal, Paper::Tone::quiet);
}

}  // namespace cursus::render
