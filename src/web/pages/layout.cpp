#include <algorithm>

#include "cursus/core/recent.hpp"
#include "cursus/core/rewording.hpp"
#include "cursus/host/letters.hpp"
#include "cursus/host/lookups.hpp"
#include "cursus/text/templates.hpp"
#include "web/pages/assets.hpp"
#include "web/pages/cookies.hpp"
#include "web/pages/manual.hpp"
#include "web/pages/table.hpp"

namespace cursus::embedded {
const Files& web_templates();
}

namespace cursus::web {
namespace {

/// A pack's words go into the templates before they are filled, so that what players wrote stays as it is.
std::shared_ptr<const text::Templates> page_templates(const std::shared_ptr<const Rewording>& words) {
  static const auto plain = std::make_shared<const text::Templates>(embedded::web_templates());
  if (!words) return plain;
  constexpr std::size_t most_kept = 32;
  static Recent<text::Templates> kept(most_kept);
  if (auto known = kept.find(words->signature())) return known;
  Files files = embedded::web_templates();
  for (auto& file : files) file.second = words->html(file.second);
  auto made = std::make_shared<const text::Templates>(files);
  kept.keep(words->signature(), made);
  return made;
}

Json with_common_values(const Visit& visit, Json values) {
  values.emplace("root", visit.site_url(""));
  values.emplace("assets", visit.site_url(assets_folder()));
  if (visit.caller.seat.empty()) return values;
  values.emplace("base", visit.url(""));
  values.emplace("paused", visit.situation.paused && !visit.situation.over);
  values.emplace("turn", visit.situation.turn);
  values.emplace("turn_title", visit.situation.turn_title);
  for (const std::string& feature : visit.situation.without) values.emplace("without_" + feature, true);
  return values;
}

/// For a coordinator who plays: the way from the desk to the seat, and back.
Json other_place(const Visit& visit) {
  const bool at_desk = visit.caller.seat == coordinator_seat;
  for (const host::Caller& held : visit.keyring.seats) {
    if (held.campaign != visit.caller.campaign ||
        !is_among(held.seat, at_desk ? Who::faction : Who::coordinator))
      continue;
    return {{"url", visit.url(held, "")}, {"words", at_desk ? visit.situation.name_of(held.seat) : "Desk"}};
  }
  return nullptr;
}

/// A refusal names a turn as programs do, and a page as people do.
void title_turns(const Visit& visit, Json& values) {
  if (visit.caller.seat.empty()) return;
  for (const char* key : {"error", "message"}) {
    if (!values.contains(key) || !values[key].is_string()) continue;
    auto& words = values[key].get_ref<std::string&>();
    for (const std::string& turn : {visit.field("turn"), visit.situation.turn}) {
      const std::string quoted = '"' + turn + '"';
      const std::string& written = words.find(quoted) == std::string::npos ? turn : quoted;
      const std::size_t at = turn.empty() ? std::string::npos : words.find(written);
      if (at != std::string::npos)
        words.replace(at, written.size(), host::Lookups(visit.host).turn_title(visit.caller, turn));
    }
  }
}

Json masthead_json(const Visit& visit) {
  if (visit.caller.seat.empty()) return nullptr;
  std::string here = visit.request.path.size() > 3 ? visit.request.path[3] : "";
  if (visit.path.contains("leaflet")) here += "/" + visit.path.at("leaflet");
  Json tabs = Json::array();
  for (const Tab& tab : tabs_of(visit.situation, visit.caller.seat)) {
    tabs.push_back({{"page", tab.page}, {"words", tab.words}, {"current", tab.page == here}});
    const int unread = tab.page == "letters" ? host::Letters(visit.host).unread(visit.caller) : 0;
    if (unread > 0) tabs.back()["unread"] = std::to_string(unread);
  }
  return {{"name", visit.situation.name},
          {"over", visit.situation.over},
          {"seat_name", visit.situation.name_of(visit.caller.seat)},
          {"colour", visit.situation.colour_of(visit.caller.seat)},
          {"other_place", other_place(visit)},
          {"tabs", std::move(tabs)}};
}

}  // namespace

std::string fragment(const Visit& visit, std::string_view file, Json values) {
  return page_templates(visit.situation.words)->fill(file, with_common_values(visit, std::move(values)));
}

net::Response show(const Visit& visit, Page page) {
  net::Response response{.status = page.status, .content_type = "text/html; charset=utf-8"};
  title_turns(visit, page.values);
  page.values["csrf"] = stamp_for_forms(visit, response);
  std::string cards;
  for (Card& card : page.cards) {
    card.values["csrf"] = page.values["csrf"];
    cards += fragment(visit, card.file, std::move(card.values));
  }
  page.values["topics"] = cards;
  const std::string notice = take_notice(visit, response);
  response.body = fragment(visit, "layout.html",
                           {{"title", page.title},
                            {"styles", page.styles},
                            {"scripts", page.scripts},
                            {"wide", page.wide},
                            {"bare", page.bare},
                            {"campaign", masthead_json(visit)},
                            {"help", pages::help_url(visit, page.file)},
                            {"notice", notice},
                            {"follows_form", !notice.empty() || visit.request.method == "POST"},
                            {"content", fragment(visit, page.file, std::move(page.values))}});
  return response;
}

}  // namespace cursus::web
