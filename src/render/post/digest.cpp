#include "render/post/digest.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "render/post/passages.hpp"

namespace cursus::render {
namespace {

/// Mailman holds a mail of over 40 KB. Quoted-printable takes three bytes for each one beyond ASCII.
bool suits_a_list(const std::string& text) {
  constexpr std::ptrdiff_t most_bytes = 32000;
  const auto wide = std::ranges::count_if(text, [](unsigned char byte) { return byte >= 0x80; });
  return std::ssize(text) + 2 * wide <= most_bytes;
}

Paper with_news(Paper paper, const host::Dispatch& dispatch, const Events& events) {
  write_headlines(paper, dispatch);
  if (dispatch.scene.has_map()) paper.link("The map", page_url(dispatch, "map"));
  paper.link("If you have no seat, open this first to watch",
             fmt::format("{}join/{}", dispatch.site, dispatch.token));
  write_chronicle(paper, dispatch, events);
  if (events.size() < dispatch.scene.events.size()) {
    paper.link("The rest of the news is too long for a list",
               page_url(dispatch, dispatch.report.empty() ? "reports" : "reports/" + dispatch.report));
  }
  write_standings(paper, dispatch);
  write_commitments(paper, dispatch);
  write_status(paper, dispatch);
  return paper;
}

}  // namespace

void write_digest(Paper& paper, const host::Dispatch& dispatch) {
  Events events = dispatch.scene.events;
  while (!events.empty() && !suits_a_list(with_news(paper, dispatch, events).text()))
    events.resize(events.size() * 3 / 4);
  paper = with_news(paper, dispatch, events);
}

}  // namespace cursus::render
