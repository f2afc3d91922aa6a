#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/digest.hpp"
#include "cursus/core/labels.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/host/answering.hpp"
#include "cursus/host/archive.hpp"
#include "cursus/host/lookups.hpp"
#include "cursus/host/rewinds.hpp"
#include "cursus/render/game_page.hpp"
#include "cursus/render/map.hpp"
#include "web/api.hpp"
#include "web/game_pages/forms.hpp"
#include "web/game_pages/game_pages.hpp"
#include "web/pages/table.hpp"

namespace cursus::web::game_pages {
namespace {

const GamePages& game_pages_in(const host::Situation& situation) {
  if (!situation.game_pages) throw Refusal(Cause::not_found, "This campaign's rules have no such page.");
  return *situation.game_pages;
}

/// Everyone sees the wall, so it shows nobody's own marks.
host::Caller onlooker(const Visit& visit) { return {visit.caller.campaign, Seat(spectator_seat)}; }

constexpr std::size_t most_news = 5;

/// The last few things that happened, newest first.
Json latest_news(const Events& events) {
  Json lines = Json::array();
  for (std::size_t left = events.size(); left > 0 && lines.size() < most_news; --left) {
    const std::string& text = events[left - 1].text;
    lines.push_back(text.substr(0, text.find('\n')));
  }
  return lines;
}

/// This turn's latest, and while there is room how the last turn ended. `fresh` events are this turn's.
Json news_for_the_wall(const host::Scene& scene, std::size_t fresh) {
  const auto opened = scene.events.end() - static_cast<std::ptrdiff_t>(std::min(fresh, scene.events.size()));
  Events this_turn(opened, scene.events.end());
  // What was entered is told again by what came of it, and the seals on the dice are for the report.
  std::erase_if(this_turn, [](const Event& event) {
    return event.kind == "entered" || event.facts.contains("commitment_to") || event.facts.contains("secret");
  });
  Json lines = latest_news(this_turn);
  if (!scene.reporter) return lines;
  const std::vector<Headline> before = scene.reporter->headlines({scene.events.begin(), opened}, nullptr);
  for (auto last = before.rbegin(); last != before.rend() && lines.size() < most_news; ++last)
    lines.push_back(fmt::format("{}: {}", scene.steps.at(scene.step).title, last->text));
  return lines;
}

/// All but a projector's map, which takes long to draw. Its "version" changes whenever the map would.
Page page_of(const Visit& visit, const std::string& id, const Posted& posted = {}) {
  const GamePage game_page = game_pages_in(visit.situation).game_page(visit.caller.seat, id);
  Page page{.file = "game_page.html",
            .title = game_page.title,
            .values = marked_json(game_page, visit.situation.turn),
            .styles = {"game-page.css"},
            .scripts = {"game-page.js"}};
  Json& values = page.values;
  values["page"] = "play/" + net::percent_encoded(id);
  values["action"] = visit.url(values["page"].get<std::string>());
  values["live"] = game_page.live;
  values["sheet"] = game_page.layout == GamePage::Layout::sheet;
  std::string moment = visit.situation.turn + (visit.situation.paused ? " paused" : "");
  if (game_page.layout == GamePage::Layout::projector) {
    const host::Report news = visit.host.news(onlooker(visit));
    moment += fmt::format(" {} {} {}", news.commitment, news.events.size(),
                          visit.host.view(onlooker(visit)).state.dump());
    values["projector"] = true;
    values["news"] =
        news_for_the_wall(host::Archive(visit.host).present(onlooker(visit)), news.events.size());
    page.bare = true;
  }
  if (const auto last = game_page.undo && visit.caller.seat == coordinator_seat
                            ? host::last_entry(visit.host, visit.caller)
                            : std::nullopt)
    values["undo"] = {{"entry", last->name}, {"words", last->words}};
  values["version"] = to_hex(sha256(values.dump() + moment));
  give_back(posted, game_page, visit.situation.turn, values);
  return page;
}

net::Response show_game_page(const Visit& visit, Page page) {
  if (page.values.contains("projector")) {
    const host::Scene scene = host::Archive(visit.host).present(onlooker(visit));
    page.values["map"] = scene.has_map() ? render::map_svg(scene) : "";
  }
  return show(visit, std::move(page));
}

std::string sentences_posted(const Visit& visit) {
  if (visit.field("form").empty()) return visit.field("sentence");
  return game_pages_in(visit.situation)
      .sentences(visit.caller.seat, visit.field("form"), entries_in(visit.form));
}

void require_no_problem(const Receipt& receipt, const std::string& done) {
  std::string messages = done;
  for (const Problem& problem : receipt.problems) messages.append(problem.message).append(" ");
  if (!receipt.problems.empty()) throw Refusal(Cause::impossible, messages);
  if (receipt.orders.empty())
    throw Refusal(Cause::impossible, "There is no order in that, so nothing was done.");
}

/// The page that was posted to. If it was about something which is now over, the reader's first.
std::string game_page_to_return_to(const Visit& visit) {
  const std::string& id = visit.path.at("leaflet");
  const GamePages& all = game_pages_in(visit.situation);
  try {
    static_cast<void>(all.game_page(visit.caller.seat, id));
    return id;
  } catch (const Refusal&) {
    return all.tabs(visit.caller.seat).at(0).game_page;
  }
}

Posted posted_in(const Visit& visit) {
  return {.form = visit.field("form"), .turn = visit.field("turn"), .entries = entries_in(visit.form)};
}

/// Why a form is to be read back before it acts. Empty if there is no reason.
std::string caution_for(const Visit& visit, const host::ReadBack& read) {
  if (!read.repeats.empty()) {
    return fmt::format("The same was entered for {} already, so this would be for {}.", read.repeats,
                       visit.situation.turn_title);
  }
  const GamePage game_page =
      game_pages_in(visit.situation).game_page(visit.caller.seat, visit.path.at("leaflet"));
  const bool unsure = !visit.field("read").empty() || is_half_filled(game_page, posted_in(visit));
  return unsure ? "Whatever is left blank counts as none." : "";
}

/// Null if the sentences can act straight away, or have been agreed to as they stand.
Json read_back_of(const Visit& visit, const std::string& sentences) {
  const std::string agreed = host::id_of_shown(sentences);
  if (visit.field("form").empty() || visit.field("agreed") == agreed) return nullptr;
  const host::ReadBack read = host::read_back(visit.host, visit.caller, sentences);
  const std::string caution = caution_for(visit, read);
  if (caution.empty()) return nullptr;
  require_no_problem(read.receipt, "");
  Json readings = Json::array();
  for (const Reading& order : read.receipt.orders) readings.push_back(order.reading);
  return {
      {"caution", caution}, {"sentences", sentences}, {"readings", std::move(readings)}, {"agreed", agreed}};
}

std::string news_of(const host::Acknowledgement& done) {
  constexpr std::size_t most_told = 3;
  std::string news;
  for (std::size_t told = 0; told < std::min(done.events.size(), most_told); ++told)
    news.append(done.events[told].text, 0, done.events[told].text.find('\n')).append(" ");
  if (done.events.empty() && !done.receipt.orders.empty()) news = done.receipt.orders.front().reading + ' ';
  return news;
}

net::Response act_on_game_page(const Visit& visit) {
  const std::string& id = visit.path.at("leaflet");
  const std::string turn = visit.field("turn");
  const auto require_asked = [&](const GamePages& all) {
    if (!still_asks(all, visit.caller.seat, id, turn, visit.field("shown"))) throw host::stale_answer();
  };
  // Here too, as a stale form is not to be read against what has taken its place.
  if (turn != visit.situation.turn && !visit.situation.over) {
    throw Refusal(
        Cause::conflict,
        fmt::format("That was for {}, so nothing was changed. The turn being played is {}.",
                    host::Lookups(visit.host).turn_title(visit.caller, turn), visit.situation.turn_title));
  }
  require_asked(game_pages_in(visit.situation));
  const std::string sentences = sentences_posted(visit);
  Posted posted = posted_in(visit);
  posted.read_back = read_back_of(visit, sentences);
  if (!posted.read_back.is_null()) return show_game_page(visit, page_of(visit, id, posted));

  const host::Acknowledgement done = visit.host.act(
      visit.caller, {.turn = turn, .orders = sentences, .require_shown = [&](const Game& game) {
                       require_asked(*game.pages().game_pages());
                     }});
  const std::string news = news_of(done);
  require_no_problem(done.receipt, news);
  return redirect(
      visit, visit.url("play/" + net::percent_encoded(game_page_to_return_to(as_it_stands(visit)))), news);
}

/// What has lately happened, for someone whose page was out of date.
Json news_missed(const Visit& visit) {
  Events events = visit.host.news(visit.caller).events;
  try {
    const std::string turn = visit.field("turn");
    const Events before =
        turn == visit.situation.turn ? Events{} : visit.host.report(visit.caller, turn).events;
    events.insert(events.begin(), before.begin(), before.end());
  } catch (const Refusal&) {
    // That turn was taken back, so it has no report.
  }
  Json lines = latest_news(events);
  std::reverse(lines.begin(), lines.end());
  return lines;
}

}  // namespace

net::Response page(const Visit& visit) {
  Page shown = page_of(visit, visit.path.at("leaflet"));
  if (visit.request.parameter("seen") == shown.values["version"].get<std::string>()) return {.status = 204};
  return show_game_page(visit, std::move(shown));
}

net::Response answer(const Visit& visit) {
  try {
    return act_on_game_page(visit);
  } catch (const Refusal& refusal) {
    const Visit later = as_it_stands(visit);
    Page shown = page_of(later, game_page_to_return_to(later), posted_in(visit));
    shown.values["error"] = labelled(refusal);
    if (refusal.cause() == Cause::conflict) shown.values["latest"] = news_missed(later);
    shown.status = status_for(refusal.cause());
    return show_game_page(later, std::move(shown));
  }
}

net::Response tabs_for_program(const Call& call) {
  const auto all = call.host.situation(call.caller).game_pages;
  Json tabs = Json::array();
  for (const GamePage::Link& tab : all ? all->tabs(call.caller.seat) : std::vector<GamePage::Link>{})
    tabs.push_back({{"label", tab.label}, {"leaflet", tab.game_page}});
  return api::ok({{"leaflets", std::move(tabs)}});
}

net::Response page_for_program(const Call& call) {
  const host::Situation situation = call.host.situation(call.caller);
  return api::ok(
      render::game_page_json(game_pages_in(situation).game_page(call.caller.seat, call.path.at("leaflet"))));
}

}  // namespace cursus::web::game_pages
