// A seat's own affairs: its sheet, and what is asked of it.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "render/post/lines.hpp"
#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

std::string citing(std::string_view lead, const std::string& source) {
  return source.empty() ? "" : fmt::format("{}: \"{}\"", lead, one_line(source));
}

std::string origin_of(const Reading& order) {
  if (order.carried) return "Carried over from an earlier turn.";
  return order.source.starts_with('{') ? "" : citing("You wrote", order.source);
}

void write_set_aside(Paper& paper, std::string_view heading, const std::vector<Reading>& orders) {
  if (!orders.empty()) paper.subheading(heading);
  for (const Reading& order : orders) paper.item({.words = order.sentence, .small_print = order.reading});
}

void write_budget(Paper& paper, const Budget& budget) {
  std::vector<Paper::Row> rows;
  long left = 0;
  for (const Budget::Line& line : budget.lines) {
    rows.push_back({line.words, std::to_string(line.amount)});
    left += line.amount;
  }
  rows.push_back({"Left", std::to_string(left)});
  paper.subheading("Your treasury");
  paper.table({"Item", capitalised(budget.unit)}, rows);
}

}  // namespace

bool is_for_faction(const host::Dispatch& dispatch) {
  return std::ranges::count(dispatch.game->seats(), dispatch.notice.seat) > 0;
}

std::string page_url(const host::Dispatch& dispatch, std::string_view page) {
  return fmt::format("{}c/{}/{}/{}", dispatch.site, dispatch.notice.campaign, dispatch.notice.seat, page);
}

void write_sheet(Paper& paper, const host::Acknowledgement& sheet) {
  paper.heading(fmt::format("Your sheet as it stands (revision {})", sheet.revision));
  int count = 0;
  for (const Reading& order : sheet.receipt.orders) {
    if (order.at_once) continue;
    ++count;
    paper.item({.words = order.reading, .small_print = origin_of(order)});
  }
  if (count == 0) paper.say("There is nothing on it.");
  write_set_aside(paper, "Going on in a later turn", sheet.lasting.waiting);
  write_set_aside(paper, "Ended", sheet.lasting.ended);
  if (sheet.receipt.budget) write_budget(paper, *sheet.receipt.budget);
}

void write_lodged(Paper& paper, const std::vector<host::Lodging>& lodged) {
  for (const host::Lodging& lodging : lodged) {
    paper.heading("For " + lodging.title);
    for (const std::string& paragraph : host::lodging_in_words(lodging)) paper.say(one_line(paragraph));
  }
}

void write_changes(Paper& paper, const std::vector<host::SheetChange>& changes) {
  using enum host::SheetChange::Kind;
  for (const host::SheetChange& change : changes) {
    if (change.kind == still_stands || change.kind == not_applied)
      paper.say(one_line(change.words()), Paper::Tone::bad);
  }
  if (std::ranges::any_of(changes,
                          [](const host::SheetChange& change) { return change.kind == not_applied; }))
    paper.say("If you mean that after all, reply to this mail and write it again.");
  for (const auto kind : {added, replaced, removed, unchanged}) {
    for (const host::SheetChange& change : changes) {
      if (change.kind == kind) paper.item({.words = one_line(change.words())});
    }
  }
}

void write_problems(Paper& paper, const std::vector<Problem>& problems) {
  if (!problems.empty()) paper.heading("Not taken");
  int offers = 0;
  for (const Problem& problem : problems) {
    paper.item({.words = problem.message, .small_print = citing("You wrote", problem.source)});
    for (const Suggestion& offer : problem.suggestions)
      paper.example(fmt::format("Reply {} for", ++offers), offer.sentence);
  }
  if (offers > 1) paper.say(R"(A reply of "yes" takes the first offer under each.)", Paper::Tone::quiet);
}

void write_answers(Paper& paper, const Receipt& receipt) {
  if (!receipt.answers.empty()) paper.heading("You asked");
  for (const Answer& answer : receipt.answers)
    paper.item({.words = answer.text, .small_print = citing("You wrote", answer.source)});
  if (!receipt.remarks.empty()) paper.heading("Taken as talk, and not as orders");
  for (const std::string& remark : receipt.remarks) paper.item({.words = '"' + one_line(remark) + '"'});
}

void write_warnings(Paper& paper, const std::vector<Problem>& warnings) {
  if (!warnings.empty()) paper.heading("Warnings");
  for (const Problem& warning : warnings) {
    const bool is_named = warning.message.find(warning.source) != std::string::npos;
    paper.item({.words = warning.message, .small_print = is_named ? "" : citing("About", warning.source)});
  }
}

void write_asked(Paper& paper, const host::Dispatch& dispatch) {
  const host::Situation& situation = dispatch.situation;
  if (situation.over) return;
  const bool written = dispatch.written;
  paper.heading("What is due");
  int asked = 0;
  for (Prompt prompt : situation.prompts) {
    if (prompt.wants_sheet && written) continue;
    if (prompt.wants_sheet && dispatch.sheet && dispatch.sheet->silent && dispatch.sheet->sent) {
      prompt.by_default = "The orders that are on your sheet from earlier turns run, and no others.";
      prompt.example = "No further orders.";
    }
    ++asked;
    paper.item({.words = prompt.question,
                .small_print = prompt.by_default.empty() ? "" : "If you do not answer: " + prompt.by_default,
                .bold = true});
    paper.example(prompt.wants_sheet ? "With nothing to order, write" : "You could write", prompt.example);
  }
  if (asked == 0)
    paper.say(written ? "Nothing more. You can change your sheet until the turn is resolved."
                      : "Nothing from you just now.");
  if (asked == 0 && !situation.waiting_for.empty())
    paper.say(fmt::format("The game is waiting for {}.", situation.names_of(situation.waiting_for)));
  if (asked > 0) paper.say("To answer, reply to this mail in plain sentences.");
}

void write_deadline(Paper& paper, const host::Dispatch& dispatch) {
  const host::Situation& situation = dispatch.situation;
  if (situation.over) return;
  if (situation.paused) {
    paper.say("The campaign is paused. Nothing falls due until the coordinator resumes it.",
              Paper::Tone::warn);
  } else if (!dispatch.deadline.empty()) {
    paper.say(fmt::format("The deadline for {} is {}.", situation.turn_title, dispatch.deadline),
              Paper::Tone::warn);
  } else if (std::ranges::any_of(situation.prompts, &Prompt::wants_sheet)) {
    paper.say(
        fmt::format("No deadline is set for {}. The coordinator will resolve it.", situation.turn_title));
  }
}

void write_due(Paper& paper, const host::Dispatch& dispatch) {
  write_asked(paper, dispatch);
  write_deadline(paper, dispatch);
}

void write_status(Paper& paper, const host::Dispatch& dispatch) {
  if (is_for_faction(dispatch) || !dispatch.situation.prompts.empty()) write_due(paper, dispatch);
  write_briefing(paper, briefing_for(dispatch));
  write_first_game_page(paper, dispatch);
}

}  // namespace cursus::render
