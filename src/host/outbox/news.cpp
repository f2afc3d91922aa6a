// Who is told of a change: results, battle sheets, the use of a power, and news between deadlines.

#include <algorithm>
#include <chrono>
#include <map>

#include "cursus/core/event_json.hpp"
#include "cursus/core/tabletop.hpp"
#include "host/outbox/bundles.hpp"
#include "host/outbox/notices.hpp"
#include "host/outbox/posting.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

constexpr std::chrono::minutes between_news{5};

std::vector<std::string> ids_asked(const std::vector<Prompt>& prompts, std::string_view seat) {
  std::vector<std::string> ids;
  for (const Prompt& prompt : prompts) {
    if (prompt.seat == seat) ids.push_back(prompt.id);
  }
  return ids;
}

void post_sheet(store::Writer& writer, const Campaign& campaign, const store::Player& player,
                const std::string& battle, Time now, std::string_view cause) {
  post(writer, new_notice(campaign, player, notice_kind::battle, now), {{"battle", battle}}, cause);
}

/// One change, to be told to each person who has an address.
struct Herald {
  store::Writer& writer;
  const Campaign& campaign;
  const store::Turn& turn;
  const Change& change;
  std::vector<Prompt> prompts = campaign.game->over() ? std::vector<Prompt>{} : campaign.game->prompts();

  [[nodiscard]] bool goes_back() const { return entry_kind::goes_back(change.kind); }
  [[nodiscard]] bool has_results() const {
    return !goes_back() && change.kind != entry_kind::note &&
           (turn.id != campaign.head.turn.id || campaign.game->over());
  }
  [[nodiscard]] bool uses_power() const {
    return std::ranges::any_of(change.events, [](const Event& event) {
      return event.phase == coordinator_seat && event.audience.empty();
    });
  }
  /// The seat whose doing this is. A turn's results are nobody's, unless the reader has had them before.
  [[nodiscard]] Seat cause_for(const store::Player& player) const {
    if (has_results()) {
      const bool again = player.seat != spectator_seat &&
                         store::has_had_results(writer, {campaign.head.campaign.id, player.seat},
                                                recipient_hash(player.address), turn.name);
      return again ? Seat(coordinator_seat) : "";
    }
    if (uses_power()) return Seat(coordinator_seat);
    return change.input.is_object() ? change.input.value("actor", "") : "";
  }
  [[nodiscard]] store::Notice notice_to(const store::Player& player, std::string_view kind) const {
    return new_notice(campaign, player, kind, change.now);
  }

  void tell_results(const store::Player& player, std::string_view cause) const {
    const bool is_public = player.seat == spectator_seat ||
                           (player.seat == coordinator_seat && ids_asked(prompts, player.seat).empty());
    post(writer, notice_to(player, notice_kind::results),
         {{"turn", turn.id}, {"name", turn.name}, {"public", is_public}}, cause);
  }

  /// A change of the position is told with the reader's own part in it, and what is now due.
  void tell_power(const store::Player& player) const {
    const bool moves = change.kind != entry_kind::note && !has_results();
    bool is_public = !moves;
    Json seen = Json::array();
    for (const Event& event : change.events) {
      if (!event.seen_by(player.seat) || (has_results() && event.phase != coordinator_seat)) continue;
      seen.push_back(event_json(event));
      is_public = is_public && event.audience.empty();
    }
    post(writer, notice_to(player, notice_kind::power),
         {{"events", std::move(seen)}, {"status", moves}, {"public", is_public}}, coordinator_seat);
  }

  void tell_battles(const store::Player& player, std::string_view cause) const {
    for (const Event& event : change.events) {
      if (event.kind == "battle_sheet" && event.facts.contains("battle") && event.seen_by(player.seat))
        post_sheet(writer, campaign, player, event.facts.at("battle"), change.now, cause);
    }
  }

  /// Where turns are sealed, little happens between deadlines, and those whom it is about want to hear of it.
  [[nodiscard]] bool concerns(const Seat& seat) const {
    return takes_sheets(prompts) && std::ranges::any_of(change.events, [&](const Event& event) {
             return event.seen_by(seat) && std::ranges::count(event.about, seat) > 0;
           });
  }

  /// News soon after news is held back, and later news takes its place.
  void post_update(const store::Player& player, store::EntryId since, std::vector<std::string> asked) const {
    const store::Holder seat{campaign.head.campaign.id, player.seat};
    store::Notice notice = notice_to(player, notice_kind::news);
    const Seat cause = cause_for(player);
    // What is held already must not go into a bundle, and wait longer.
    if (!cause.empty() && held_until(writer, notice, cause, false))
      return post(writer, notice, {{"since", since}, {"asked", asked}}, cause);
    const auto last = store::last_notice_of(writer, seat, notice.recipient);
    if (last && last->kind == notice_kind::news)
      notice.due_at = std::max(change.now, last->due_at + between_news);
    for (const store::Notice& held : store::held_notices(writer, seat, notice_kind::news, change.now)) {
      if (held.recipient != notice.recipient) continue;
      const Json earlier = Json::parse(held.detail);
      since = std::min(since, earlier.at("since").get<store::EntryId>());
      for (const Json& id : earlier.at("asked")) asked.push_back(id);
      notice.due_at = std::min(notice.due_at, held.due_at);
      store::drop_notice(writer, held.id);
    }
    post(writer, notice, {{"since", since}, {"asked", asked}}, cause);
  }

  /// Drops the news whose questions have all been answered before it could be sent. Its events are then
  /// untold.
  void withdraw_questions(const store::Holder& seat, const std::string& recipient,
                          const std::vector<std::string>& open, store::Told& told) const {
    for (const store::Notice& notice : store::waiting_notices(writer, seat, notice_kind::news)) {
      if (notice.recipient != recipient) continue;
      const Json detail = Json::parse(notice.detail);
      const auto asked = detail.at("asked").get<std::vector<std::string>>();
      if (asked.empty() || std::ranges::find_first_of(asked, open) != asked.end()) continue;
      told.entry = std::min(told.entry, detail.at("since").get<store::EntryId>());
      store::drop_notice(writer, notice.id);
    }
  }

  /// Whether the seat now knows of the change. Whoever acted does, from the page or from the receipt.
  [[nodiscard]] bool tell_news(const store::Player& player, const store::Told& told) const {
    if (change.input.is_object() && change.input.value("actor", "") == player.seat) return true;
    const Json known = Json::parse(told.prompts);
    std::vector<std::string> asked = ids_asked(prompts, player.seat);
    std::erase_if(asked, [&](const std::string& id) {
      return std::find(known.begin(), known.end(), id) != known.end();
    });
    if (asked.empty() && !concerns(player.seat)) return false;
    post_update(player, told.entry, std::move(asked));
    return true;
  }

  void tell(const store::Player& player, store::Told told) const {
    const store::Holder seat{campaign.head.campaign.id, player.seat};
    const bool hears_of_power = uses_power() && player.seat != coordinator_seat;
    const Seat cause = cause_for(player);
    if (hears_of_power) tell_power(player);
    if (has_results()) tell_results(player, cause);
    if (change.kind == entry_kind::note) return;
    const std::vector<std::string> open = ids_asked(prompts, player.seat);
    withdraw_questions(seat, recipient_hash(player.address), open, told);
    if (hears_of_power || has_results() || tell_news(player, told)) told.entry = campaign.head.entry.value();
    tell_battles(player, cause);
    told.prompts = Json(open).dump();
    store::set_told(writer, seat, told);
  }
};

}  // namespace

std::vector<std::string> prompts_of(const Game& game, std::string_view seat) {
  return game.over() ? std::vector<std::string>{} : ids_asked(game.prompts(), seat);
}

std::vector<std::string> battles_of(const Game& game, std::string_view seat) {
  const auto tabletop = game.pages().tabletop();
  if (!tabletop || game.over()) return {};
  std::vector<std::string> ids;
  for (const Json& battle : tabletop->battles(seat).value("battles", Json::array())) {
    if (battle.value("yours", false)) ids.push_back(battle.at("id"));
  }
  return ids;
}

void post_battle_sheets(store::Writer& writer, const Campaign& campaign, const store::Player& player,
                        Time now, std::string_view cause) {
  for (const std::string& battle : battles_of(*campaign.game, player.seat))
    post_sheet(writer, campaign, player, battle, now, cause);
}

void mark_told(store::Writer& writer, const Campaign& campaign, const Seat& seat) {
  store::set_told(
      writer, {campaign.head.campaign.id, seat},
      {.entry = campaign.head.entry.value(), .prompts = Json(prompts_of(*campaign.game, seat)).dump()});
}

void post_news(store::Writer& writer, const Campaign& campaign, const store::Turn& turn,
               const Change& change) {
  if (change.kind == entry_kind::start) return;
  const std::string& id = campaign.head.campaign.id;
  std::vector<store::Player> players = writer.people(id);
  std::erase_if(players, [](const store::Player& player) { return player.address.empty(); });
  const std::string list = store::digest_address(writer, id);
  if (players.empty() && list.empty()) return;

  const Herald herald{.writer = writer, .campaign = campaign, .turn = turn, .change = change};
  // Those who share a seat all start from what it had been told.
  std::map<Seat, store::Told> told;
  for (const store::Player& player : players)
    told[player.seat] = store::told(writer, {id, player.seat}).value_or(store::Told{.prompts = "[]"});
  for (const store::Player& player : players) herald.tell(player, told.at(player.seat));
  if (!list.empty() && herald.has_results())
    herald.tell_results({.seat = Seat(spectator_seat), .address = list}, "");
}

}  // namespace cursus::host
