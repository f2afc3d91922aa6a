#include "cursus/host/trials.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "host/access/players.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/powers/power_use.hpp"
#include "host/turns/resolution.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

KeyedDice throw_away_dice(std::optional<std::uint64_t> number) {
  if (!number) return {random_secret(), random_secret()};
  return {sha256(fmt::format("sandbox/{}/turn", *number)), sha256(fmt::format("sandbox/{}/hidden", *number))};
}

/// What is known before the turn is tried.
Trial trial_of(const store::Reader& reader, GameCache& cache, const Campaign& campaign, const Seat& seat) {
  return {.turn = campaign.head.turn.name,
          .scene = {.name = campaign.head.campaign.name,
                    .title = campaign.game->turn_title(campaign.head.turn.name) + ", as it might go",
                    .reader = seat,
                    .atlas = cache.rules(reader, campaign.head.campaign, *campaign.game)->atlas()}};
}

void tell_outcome(Trial& trial, const Game& after, const Events& events) {
  const Seat& reader = trial.scene.reader;
  trial.state = after.view(reader);
  trial.winners = after.winners();
  trial.scene.board = after.pages().board();
  trial.scene.reporter = after.pages().reporter();
  std::ranges::copy_if(events, std::back_inserter(trial.scene.events),
                       [&](const Event& event) { return event.seen_by(reader); });
}

/// Carries out in `game` the orders that act at once, and adds the rest to `sheets`.
Receipt try_text(std::unique_ptr<Game>& game, const Seat& seat, const std::string& text, Sheets& sheets,
                 const Occasion& occasion, Events& events) {
  Receipt receipt = game->read(seat, text);
  const std::vector<Reading> acts = take_acts(receipt);
  if (receipt.no_orders || !receipt.orders.empty()) sheets[seat] = orders_in(receipt.orders);
  for (const Reading& reading : acts) {
    try {
      if (game->over()) throw Refusal(Cause::conflict, "The campaign would be over by then.");
      std::unique_ptr<Game> next = game->clone();
      for (Event& event : next->act(seat, reading.order, occasion)) events.push_back(std::move(event));
      game = std::move(next);
      receipt.orders.push_back(reading);
    } catch (const Refusal& refusal) {
      receipt.problems.push_back({.source = reading.source, .message = refusal.what()});
    }
  }
  return receipt;
}

}  // namespace

Trial preview(Host& host, const Caller& caller, const Warrant& warrant) {
  Trial trial;
  use_power(host, caller, warrant, Needs::play, [&](PowerUse& power) {
    power.note(
        "previewed",
        fmt::format(
            "The coordinator previewed {} with throw-away dice, and so has seen what the orders sent so far "
            "would lead to. You can still change yours.",
            power.campaign.game->turn_title(power.campaign.head.turn.name)));
    KeyedDice dice = throw_away_dice(std::nullopt);
    const Change change = resolved(power.writer, power.campaign, dice, true, power.now);
    trial = trial_of(power.writer, power.cache, power.campaign, caller.seat);
    tell_outcome(trial, *change.after, change.events);
  });
  return trial;
}

Trial sandbox(Host& host, const Caller& caller, const std::map<Seat, std::string>& texts,
              std::optional<std::uint64_t> dice) {
  require(caller, Access::seat);
  Campaign campaign;
  Trial trial;
  host.store().read([&](const store::Reader& reader) {
    campaign = open_campaign(reader, host.cache(), caller.campaign);
    trial = trial_of(reader, host.cache(), campaign, caller.seat);
  });
  campaign.require_turn(trial.turn);
  std::string all;
  for (const auto& [seat, text] : texts) {
    require_faction(campaign.game->seats(), seat);
    all += text;
  }
  check_size({.orders = all});

  std::unique_ptr<Game> game = campaign.game->as_known_to(caller.seat);
  const bool by_sheet = takes_sheets(game->prompts());
  KeyedDice rolled = throw_away_dice(dice);
  Sheets sheets;
  const Occasion occasion{.sheets = sheets, .dice = rolled, .now = host.now()};
  Events events;
  // The caller's own come first, since a rival's guessed orders may answer them.
  std::vector<Seat> writers = game->seats();
  std::stable_partition(writers.begin(), writers.end(),
                        [&](const Seat& seat) { return seat == caller.seat; });
  for (const Seat& seat : writers) {
    const auto text = texts.find(seat);
    if (text == texts.end() || is_blank(text->second)) continue;
    Receipt& receipt = trial.receipts[seat] = try_text(game, seat, text->second, sheets, occasion, events);
    if (seat != caller.seat) receipt.budget.reset();
  }
  // Where every order acts at once, resolving would only play the defaults of those who come next.
  if (!game->over() && game->turn() == trial.turn && (by_sheet || events.empty())) {
    for (Event& event : without_refusal([&] { return game->resolve(occasion); }))
      events.push_back(std::move(event));
  }
  tell_outcome(trial, *game, events);
  return trial;
}

}  // namespace cursus::host
