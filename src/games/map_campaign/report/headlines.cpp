// What a turn will be remembered for.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/model/words.hpp"
#include "games/map_campaign/report/report.hpp"

namespace cursus::map_campaign {
namespace {

/// The kinds whose first sentence will do.
const PlainReporter& plain_news() {
  static const PlainReporter reporter({{"defeat", 90},
                                       {"vassal", 80},
                                       {"quit", 80},
                                       {"out", 80},
                                       {"freed", 70},
                                       {"alliance_ended", 30},
                                       {"card_cancelled", 20},
                                       {"raised", 12},
                                       {"stronghold", 8}});
  return reporter;
}

class NewsEditor {
 public:
  NewsEditor(const Pack& pack, const Events& events, const Board* after)
      : pack_(pack), events_(events), after_(after) {}

  std::vector<Headline> edit() {
    headlines_ = plain_news().headlines(events_, after_);
    for (const Event& event : events_) {
      if (event.kind == "victory") victory(event);
      if (event.about.empty()) continue;
      if (const auto place = find_id(pack_.places, fact_in(event, "at"))) consider(event, *place);
      if (event.kind == "alliance") add(event, has(event, " renewed ") ? 10 : 40, event.text);
      if (event.kind == "card") add(event, 25, first_sentence(event.text));
    }
    add_by_faction(taken_, 30, "took");
    add_by_faction(entered_, 15, "marched into");
    return std::move(headlines_);
  }

 private:
  using PlacesByFaction = std::map<Seat, std::vector<PlaceId>>;

  static bool has(const Event& event, std::string_view words) {
    return event.text.find(words) != std::string::npos;
  }

  void consider(const Event& event, PlaceId place) {
    if (event.kind == "conquest") conquest(event, place);
    if (event.kind == "moved" && event.facts.contains("attack")) attack(event, place);
    if (event.kind == "battle") battle(event, place);
    if (event.kind == "battle_result") result(event, place);
    if (event.kind == "breach" && has(event, " fell.")) add(event, 40, first_sentence(event.text));
    if (event.kind == "general_killed") befell(event, 45, "lost its general", place);
    if (event.kind == "destroyed") befell(event, 45, "was destroyed", place);
    if (event.kind == "blunder" && event.facts.contains("lost")) befell(event, 45, "was lost", place);
  }

  void add(const Event& event, int weight, std::string text) {
    headlines_.push_back({capitalised(std::move(text)), weight, event.about});
  }

  [[nodiscard]] std::string names(const std::vector<Seat>& seats) const {
    std::vector<std::string> all;
    all.reserve(seats.size());
    for (const Seat& seat : seats) all.push_back(seat_name(pack_, seat));
    return listed(all);
  }

  [[nodiscard]] bool is_home_of(PlaceId place, const Seat& seat) const {
    const auto home_of = pack_[place].home_of;
    return home_of && pack_[*home_of].id == seat;
  }

  void victory(const Event& event) {
    add(event, 100,
        event.about.empty() ? "The campaign is over." : names(event.about) + " won the campaign.");
  }

  void conquest(const Event& event, PlaceId place) {
    if (event.about.size() < 2) return taken_[event.about.front()].push_back(place);
    add(event, is_home_of(place, event.about[1]) ? 75 : 65,
        fmt::format("{} took {} from {}.", names({event.about[0]}), pack_[place].name,
                    names({event.about[1]})));
  }

  void attack(const Event& event, PlaceId place) {
    const Seat& invader = event.about.front();
    const Seat invaded = invaded_by(event, events_, after_);
    if (invaded.empty()) {
      if (!is_fought_over(place) && !contains(entered_[invader], place)) entered_[invader].push_back(place);
      return;
    }
    const bool home = is_home_of(place, invaded);
    std::string text = fmt::format("{} invaded {}, {} {}.", names({invader}), pack_[place].name,
                                   home ? "a home of" : "held by", names({invaded}));
    headlines_.push_back({std::move(text), home ? 62 : 50, {invader, invaded}});
  }

  [[nodiscard]] bool is_fought_over(PlaceId place) const {
    return std::ranges::any_of(events_, [&](const Event& event) {
      return event.kind == "battle" && fact_in(event, "at") == pack_[place].id;
    });
  }

  void battle(const Event& event, PlaceId place) {
    const auto ends_it = [&](const Event& other) {
      return (other.kind == "battle_result" || other.kind == "battle_off") &&
             fact_in(other, "battle") == fact_in(event, "battle");
    };
    if (std::ranges::none_of(events_, ends_it))
      add(event, 55, fmt::format("{} face battle in {}.", names(event.about), place_name(pack_, place)));
  }

  void result(const Event& event, PlaceId place) {
    const Seat winner = fact_in(event, "winner");
    const std::string where = place_name(pack_, place);
    if (winner.empty())
      return add(event, 58, fmt::format("{} fought to a draw in {}.", names(event.about), where));
    std::string text = first_sentence(event.text);
    if (event.about.size() == 2 && !has(event, " conceded ")) {
      text = fmt::format("{} beat {} in {}.", names({winner}),
                         names({event.about[event.about[0] == winner ? 1 : 0]}), where);
    }
    add(event, 60, std::move(text));
  }

  void befell(const Event& event, int weight, std::string_view what, PlaceId place) {
    const auto force = force_from_id(pack_, fact_in(event, "force"), FactionId{});
    if (force && force->kind != ForceKind::garrison)
      add(event, weight,
          worded(pack_,
                 fmt::format("{} {} in {}.", full_name(pack_, *force), what, place_name(pack_, place))));
  }

  void add_by_faction(const PlacesByFaction& places, int weight, std::string_view did) {
    for (const auto& [seat, where] : places) {
      headlines_.push_back({fmt::format("{} {} {}.", names({seat}), did, place_names(pack_, where)),
                            weight + static_cast<int>(where.size()),
                            {seat}});
    }
  }

  const Pack& pack_;
  const Events& events_;
  const Board* after_;
  std::vector<Headline> headlines_;
  PlacesByFaction taken_;    ///< from nobody
  PlacesByFaction entered_;  ///< neutral land
};

}  // namespace

std::vector<Headline> headlines_of(const Pack& pack, const Events& events, const Board* after) {
  return NewsEditor(pack, events, after).edit();
}

}  // namespace cursus::map_campaign
