// A rule set's own page, at the end of a mail.

#include "cursus/core/leaflet.hpp"

#include <fmt/core.h>

#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

void write_section(Paper& paper, const Leaflet::Section& section, bool can_answer) {
  const bool has_buttons = can_answer && !section.buttons.empty();
  if (section.paragraphs.empty() && section.points.empty() && section.table.rows.empty() && !has_buttons)
    return;
  if (!section.heading.empty()) paper.subheading(section.heading);
  for (const std::string& paragraph : section.paragraphs) paper.say(paragraph);
  for (const std::string& point : section.points) paper.item({.words = point});
  paper.table(section.table.head, section.table.rows);
  if (!has_buttons) return;
  for (const Leaflet::Button& button : section.buttons) paper.example("Write", button.sentence, button.note);
}

}  // namespace

void write_first_leaflet(Paper& paper, const host::Dispatch& dispatch) {
  const Seat& seat = dispatch.notice.seat;
  const auto leaflets = dispatch.game->pages().leaflets();
  const auto tabs = leaflets ? leaflets->tabs(seat) : std::vector<Leaflet::Link>{};
  if (tabs.empty()) return;
  const Leaflet leaflet = leaflets->leaflet(seat, tabs.front().leaflet);
  const bool can_answer = !dispatch.reply_to.empty();
  paper.heading(leaflet.title);
  paper.say(leaflet.lead);
  // A form works only on its page, and what is folded away there would bury the rest here.
  for (const Leaflet::Section& section : leaflet.sections) {
    if (!section.folded) write_section(paper, section, can_answer);
  }
  if (can_answer) paper.link("This page on the web", page_url(dispatch, "play/" + tabs.front().leaflet));
}

}  // namespace cursus::render
