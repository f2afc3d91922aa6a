#include "cursus/render/markdown.hpp"
#include "cursus/text/templates.hpp"
#include "web/pages/tabletop.hpp"

namespace cursus::web::pages {

net::Response rulebook(const Visit& visit) {
  const auto book = host::Lookups(visit.host).rulebook(visit.caller);
  if (!book)
    throw Refusal(Cause::not_found,
                  "This campaign's rule pack has no rulebook.md. Ask its coordinator for the rules.");
  const render::Article article =
      render::article_of(book->is_filled ? book->text : text::fill_rulebook(book->text, book->values));
  Json contents = Json::array();
  for (const render::Article::Heading& heading : article.headings) {
    if (heading.level == 2) contents.push_back({{"anchor", heading.anchor}, {"words", heading.words}});
  }
  return show(visit, {.file = "rulebook.html",
                      .title = "Rules",
                      .values = {{"article", article.html}, {"contents", std::move(contents)}},
                      .styles = {"rulebook.css"}});
}

}  // namespace cursus::web::pages
