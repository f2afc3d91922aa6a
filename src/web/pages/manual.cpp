#include "web/pages/manual.hpp"

#include <algorithm>
#include <map>
#include <regex>

#include <fmt/core.h>

#include "cursus/core/files.hpp"
#include "cursus/render/markdown.hpp"

namespace cursus::embedded {
const Files& manual();
}

namespace cursus::web::pages {
namespace {

constexpr std::string_view players_first_page = "player/playing";
constexpr std::string_view coordinators_first_page = "coordinator/running";

struct ManualPage {
  std::string title;
  Json parts = Json::array();  ///< each is some text, and the picture that follows it
  Json contents = Json::array();
};

ManualPage manual_page_of(const std::string& markdown) {
  // Links to pages that are not served keep their ".md", and so become their words.
  static const std::regex served_link(R"(\]\(((?:\.\./player/|\.\./coordinator/)?[a-z-]+)\.md)");
  // An article has no pictures, since a pack's rulebook must not. So the text is cut at each.
  static const std::regex picture_line(R"(\n!\[([^\]]+)\]\(([^)]+)\)\n)");
  ManualPage page;
  std::string rest = std::regex_replace(markdown, served_link, "]($1");
  while (!rest.empty()) {
    std::smatch picture;
    const bool has_picture = std::regex_search(rest, picture, picture_line);
    const render::Article article = render::article_of(has_picture ? picture.prefix().str() : rest);
    Json part{{"text", article.html}};
    if (has_picture) part["picture"] = {{"words", picture.str(1)}, {"url", picture.str(2)}};
    page.parts.push_back(std::move(part));
    for (const render::Article::Heading& heading : article.headings) {
      if (heading.level == 1) page.title = heading.words;
      if (heading.level == 2) page.contents.push_back({{"anchor", heading.anchor}, {"words", heading.words}});
    }
    rest = has_picture ? picture.suffix().str() : "";
  }
  return page;
}

/// By names such as "player/orders".
const std::map<std::string, ManualPage>& manual_pages() {
  static const auto all = [] {
    std::map<std::string, ManualPage> made;
    for (const auto& [file, text] : embedded::manual()) {
      if (file.ends_with(".md")) made[file.substr(0, file.rfind('.'))] = manual_page_of(text);
    }
    return made;
  }();
  return all;
}

/// The pages in the folder of a reader's first page: that one, and then the others by title.
Json manual_shelf(std::string_view first) {
  const std::string_view folder = first.substr(0, first.find('/') + 1);
  std::map<std::pair<bool, std::string>, std::string> sorted;
  for (const auto& [name, page] : manual_pages()) {
    if (name.starts_with(folder)) sorted[{name != first, page.title}] = name;
  }
  Json shelf = Json::array();
  for (const auto& [key, name] : sorted) shelf.push_back({{"name", name}, {"words", key.second}});
  return shelf;
}

Refusal not_in_manual() { return {Cause::not_found, "The manual has no such page."}; }

}  // namespace

net::Response manual(const Visit& visit) {
  return show(visit, {.file = "manual.html",
                      .title = "The manual",
                      .values = {{"player", manual_shelf(players_first_page)},
                                 {"coordinator", manual_shelf(coordinators_first_page)}},
                      .styles = {"rulebook.css"}});
}

net::Response manual_page(const Visit& visit) {
  const auto found = manual_pages().find(visit.path.at("reader") + "/" + visit.path.at("page"));
  if (found == manual_pages().end()) throw not_in_manual();
  const ManualPage& page = found->second;
  return show(visit, {.file = "manual_page.html",
                      .title = page.title,
                      .values = {{"parts", page.parts}, {"contents", page.contents}},
                      .styles = {"rulebook.css"}});
}

net::Response manual_picture(const Visit& visit) {
  const auto found = embedded::manual().find("pictures/" + visit.path.at("picture"));
  if (found == embedded::manual().end()) throw not_in_manual();
  net::Response response{.content_type = "image/webp",
                         .headers = {{"Cache-Control", "public, max-age=86400"}}};
  response.body = found->second;
  return response;
}

std::string help_url(const Visit& visit, std::string_view file) {
  static const std::map<std::string_view, std::string_view> explained{
      {"amend.html", "coordinator/powers#amending"},
      {"armies.html", "player/table-top#armies"},
      {"battle.html", "player/table-top#battles"},
      {"battles.html", "player/table-top#battles"},
      {"calendar.html", "coordinator/deadlines"},
      {"cards.html", "player/table-top#cards"},
      {"chronicle.html", "player/chronicle#the-chronicle"},
      {"desk.html", coordinators_first_page},
      {"fixtures.html", "player/table-top#fixtures"},
      {"game_page.html", "player/playing#other-games"},
      {"join.html", players_first_page},
      {"later.html", "player/lasting-orders#orders-for-later-turns"},
      {"letters.html", "player/mail#letters"},
      {"map.html", "player/web#the-map"},
      {"mend.html", "coordinator/powers#mending-the-pack"},
      {"new.html", coordinators_first_page},
      {"orders.html", "player/web#the-order-page"},
      {"picker.html", "player/table-top#armies"},
      {"power.html", "coordinator/powers"},
      {"preview.html", "coordinator/powers#entering-orders-and-previewing"},
      {"reports.html", "player/playing#the-next-turns"},
      {"resolve.html", "coordinator/running#each-turn"},
      {"result.html", "player/table-top#battles"},
      {"roll.html", "player/dice"},
      {"sandbox.html", "player/web#the-sandbox"},
      {"seat.html", "player/web#signing-in"},
      {"stories.html", "player/chronicle#writing-a-story"},
      {"undo.html", "coordinator/powers#going-back"},
  };
  if (file == "chat.html")
    return visit.site_url(visit.caller.seat == coordinator_seat ? "manual/coordinator/chat"
                                                                : "manual/player/web#notices-on-your-phone");
  const auto found = explained.find(file);
  return visit.site_url(found == explained.end() ? "manual" : fmt::format("manual/{}", found->second));
}

}  // namespace cursus::web::pages
