#include "host/bots/solo.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/bots.hpp"
#include "cursus/store/bots.hpp"
#include "host/access/addresses.hpp"
#include "host/bots/seats.hpp"
#include "host/turns/resolution.hpp"
#include "host/turns/time_limits.hpp"

namespace cursus::host {
namespace {

constexpr std::string_view solo_limit_setting = "bots.solo_games";
constexpr std::string_view solo_visitors_setting = "bots.solo_visitors";
constexpr int usual_solo_limit = 50;
constexpr int solo_games_a_visitor = 5;
/// A game that was played more lately than this is not erased to make room.
constexpr std::chrono::hours solo_grace(24);

int solo_limit_in(const store::Reader& reader) {
  const auto set = reader.setting(solo_limit_setting);
  return set ? std::stoi(*set) : usual_solo_limit;
}

/// By campaign, a code that stands for the address that it was asked for from.
using Visitors = std::map<std::string, std::string>;

Visitors visitors_of(const store::Reader& reader, const std::vector<store::SoloGame>& games) {
  auto noted = Json::parse(reader.setting(solo_visitors_setting).value_or("{}")).get<Visitors>();
  Visitors visitors;
  for (const store::SoloGame& game : games) visitors.insert(noted.extract(game.campaign));
  return visitors;
}

bool is_idle(const store::SoloGame& game, Time now) { return game.played_at + solo_grace <= now; }

}  // namespace

void admit_solo_game(store::Writer& writer, GameCache& cache, const std::string& campaign,
                     const std::string& visitor, Time now) {
  const int limit = solo_limit_in(writer);
  if (limit == 0) throw Refusal(Cause::forbidden, "This server does not offer games against the bot.");
  const std::vector<store::SoloGame> games = store::solo_games(writer);
  Visitors visitors = visitors_of(writer, games);
  const std::string code = derived_code(writer, "visitor/" + visitor, 16);
  const auto is_over = [&](const store::SoloGame& game) {
    return open_campaign(writer, cache, game.campaign).game->over();
  };
  const auto counts = [&](const store::SoloGame& game) {
    return visitors.contains(game.campaign) && visitors.at(game.campaign) == code && !is_over(game);
  };
  if (std::ranges::count_if(games, counts) >= solo_games_a_visitor) {
    const store::SoloGame& oldest = *std::ranges::find_if(games, counts);
    if (!is_idle(oldest, now)) {
      throw Refusal(
          Cause::too_fast,
          fmt::format("{} against the bot were started from your network, and none has lain idle for "
                      "a day. Finish or delete one of them, or try again tomorrow.",
                      counted(solo_games_a_visitor, "game")));
    }
    store::erase_solo_game(writer, oldest.campaign);
  } else if (std::ssize(games) >= limit) {
    const auto spare = is_idle(games.front(), now) ? games.begin() : std::ranges::find_if(games, is_over);
    if (spare == games.end()) {
      throw Refusal(
          Cause::too_fast,
          fmt::format(
              "This server keeps {} against the bot, and none has lain idle for a day. Try again tomorrow.",
              counted(limit, "game")));
    }
    store::erase_solo_game(writer, spare->campaign);
  }
  store::touch_solo_game(writer, campaign, now);
  if (!visitor.empty()) visitors[campaign] = code;
  writer.set(solo_visitors_setting, Json(visitors).dump());
}

int solo_limit(Host& host) {
  return host.store().read([&](const store::Reader& reader) { return solo_limit_in(reader); });
}

void set_solo_limit(Host& host, int games) {
  host.store().write([&](store::Writer& writer) { writer.set(solo_limit_setting, std::to_string(games)); });
}

Founded found_solo_game(Host& host, const RuleSet& rule_set, const Setup& setup, const Seat& seat,
                        const std::string& visitor) {
  Draft draft = draft_campaign(rule_set, {.name = "Alone against the bots",
                                          .pack = rule_set.built_in_pack(),
                                          .setup = setup,
                                          .solo = true,
                                          .visitor = visitor});
  require_bot_for(*draft.start.game, seat);
  draft.asked.bots = draft.start.game->seats();
  std::erase(draft.asked.bots, seat);
  const Founded founded = host.found(draft);
  return {.campaign = founded.campaign, .seats = {{seat, founded.seats.at(seat)}}};
}

bool is_solo_game(Host& host, const std::string& campaign) {
  return host.store().read(
      [&](const store::Reader& reader) { return store::is_solo_game(reader, campaign); });
}

void delete_solo_game(Host& host, const Caller& caller) {
  require(caller, Access::seat);
  host.store().write([&](store::Writer& writer) {
    if (!store::is_solo_game(writer, caller.campaign))
      throw Refusal(Cause::forbidden, "Only a game against the bots alone can be deleted by its player.");
    store::erase_solo_game(writer, caller.campaign);
  });
}

std::string play_solo_turn(Host& host, const Caller& caller, std::string_view turn) {
  require(caller, Access::seat);
  std::string next;
  host.store().write([&](store::Writer& writer) {
    if (!store::is_solo_game(writer, caller.campaign))
      throw Refusal(Cause::conflict,
                    "This campaign has a coordinator. Only in a game against the bots alone does a player "
                    "resolve the turn.");
    const Time now = host.now();
    Campaign campaign = open_for_change(writer, host.cache(), caller.campaign, now);
    if (!writer.closed_turn(caller.campaign, turn)) {
      campaign.require_turn(turn);
      resolve_within(writer, campaign, true, now);
      store::touch_solo_game(writer, caller.campaign, now);
    }
    next = campaign.head.turn.name;
  });
  return next;
}

}  // namespace cursus::host
