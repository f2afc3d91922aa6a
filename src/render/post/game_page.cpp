// A rule set's own page, at the end of a mail.

#include "cursus/core/game_page.hpp"

#include <fmt/core.h>

#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

void write_section(Paper& paper, const GamePage::Section& section, bool can_answer) {
  const bool has_buttons = can_answer && !section.buttons.empty();
  if (section.paragraphs.empty() && section.points.empty() && section.table.rows.empty() && !has_buttons)
    return;
  if (!section.heading.empty()) paper.subheading(section.heading);
  for (const std::string& paragraph : section.paragraphs) paper.say(paragraph);
  for (const std::string& point : section.points) paper.item({.words = point});
  paper.table(section.table.head, section.table.rows);
  if (!has_buttons) return;
  for (const GamePage::Button& button : section.buttons) paper.example("Write", button.sentence, button.note);
}

}  // namespace

void write_first_game_page(Paper& paper, const host::Dispatch& dispatch) {
  const Seat& seat = dispatch.notice.seat;
  const auto game_pages = dispatch.game->pages().game_pages();
  const auto tabs = game_pages ? game_pages->tabs(seat) : std::vector<GamePage::Link>{};
  if (tabs.empty()) return;
  const GamePage game_page = game_pages->game_page(seat, tabs.front().game_page);
  const bool can_answer = !dispatch.reply_to.empty();
  paper.heading(game_page.title);
  paper.say(game_page.lead);
  // A form works only on its page, and what is folded away there would bury the rest here.
  for (const GamePage::Section& section : game_page.sections) {
    if (!section.folded) write_section(paper, section, can_answer);
  }
  if (can_answer) paper.link("This page on the web", page_url(dispatch, "play/" + tabs.front().game_page));
}

}  // namespace cursus::render
