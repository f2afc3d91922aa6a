#include "cursus/host/views.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/host.hpp"
#include "cursus/store/calendar.hpp"
#include "cursus/store/sheets.hpp"
#include "host/turns/journal.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

Commitments commitments_in(const Campaign& campaign) {
  const store::Head& head = campaign.head;
  Commitments dice{.turn = commitment_to(head.turn.secret),
                   .hidden = commitment_to(head.turn.hidden_secret),
                   .seeded = head.campaign.seed.has_value(),
                   .attempt = head.turn.attempt};
  if (campaign.game->over()) {
    dice.hidden_secret = to_hex(head.turn.hidden_secret);
    dice.seed = head.campaign.seed;
  }
  return dice;
}

}  // namespace

View Host::view(const Caller& caller) {
  std::string none;
  return view_if_changed(*this, caller, none).value();
}

std::optional<View> view_if_changed(Host& host, const Caller& caller, std::string& mark) {
  Campaign campaign;
  std::vector<Seat> ready;
  std::optional<Time> deadline;
  host.store().read([&](const store::Reader& reader) {
    const store::Head& head = campaign.head = head_of(reader, caller.campaign);
    ready = store::ready_seats(reader, head.turn.id);
    deadline = reader.deadline(head.turn.id);
    // All that the view is made from.
    std::string present = fmt::format(
        "{} {} {} {} {} {}", caller.campaign, caller.seat, head.hash, static_cast<std::int64_t>(head.turn.id),
        deadline.value_or(Time{}).time_since_epoch().count(), fmt::join(ready, " "));
    if (present == mark) return;
    campaign.game = host.cache().game(reader, head);
    mark = std::move(present);
  });
  if (!campaign.game) return std::nullopt;
  const Game& game = *campaign.game;
  View view{.name = campaign.head.campaign.name,
            .rules = campaign.head.campaign.rules,
            .turn = campaign.head.turn.name,
            .deadline = game.over() ? std::nullopt : deadline,
            .you = caller.seat,
            .over = game.over(),
            .winners = game.winners(),
            .options = game.options(),
            .state = game.view(caller.seat),
            .dice = commitments_in(campaign)};
  if (game.over()) return view;
  view.prompts = game.prompts();
  view.waiting_for = waiting_for(view.prompts, ready);
  std::erase_if(view.prompts, [&](const Prompt& prompt) { return prompt.seat != caller.seat; });
  return view;
}

std::string Situation::name_of(std::string_view seat) const { return banner_of(factions, seat).name; }

Situation Host::situation(const Caller& caller) {
  Campaign campaign;
  Prospectus prospectus;
  Situation now;
  std::vector<Seat> ready;
  store_.read([&](const store::Reader& reader) {
    campaign = open_campaign(reader, *cache_, caller.campaign);
    const auto rules = cache_->rules(reader, campaign.head.campaign, *campaign.game);
    prospectus = rules->prospectus();
    now.has_map = rules->atlas() != nullptr;
    now.senders = reader.senders(campaign.head.turn.id);
    ready = store::ready_seats(reader, campaign.head.turn.id);
    now.deadline = reader.deadline(campaign.head.turn.id);
    now.paused =
        !now.deadline && store::calendar(reader, caller.campaign).value_or(store::Calendar{}).paused_at;
  });
  const Game& game = *campaign.game;
  now.name = campaign.head.campaign.name;
  now.rules_name = prospectus.name;
  now.turn = campaign.head.turn.name;
  now.turn_title = game.turn_title(now.turn);
  for (const Seat& seat : game.seats()) now.factions.push_back(banner_of(prospectus.factions, seat));
  now.over = game.over();
  now.winners = game.winners();
  now.has_tabletop = game.pages().tabletop() != nullptr;
  now.game_pages = game.pages().game_pages();
  now.words = game.pages().words();
  now.without = game.pages().without();
  if (now.over) return now;
  now.reason_to_wait = game.reason_to_wait();
  now.prompts = game.prompts();
  now.has_sheets = takes_sheets(now.prompts);
  now.waiting_for = waiting_for(now.prompts, ready);
  std::erase_if(now.prompts, [&](const Prompt& prompt) { return prompt.seat != caller.seat; });
  return now;
}

Json Host::map(const Caller& caller) {
  const Campaign campaign = open_campaign(*this, caller.campaign);
  return campaign.game->map();
}

Report Host::report(const Caller& caller, std::string_view turn) {
  Report report;
  store_.read([&](const store::Reader& reader) {
    const auto closed = reader.closed_turn(caller.campaign, turn);
    if (!closed) {
      throw Refusal(Cause::not_found,
                    fmt::format("There is no report for {}. A turn has one once it is resolved, and the "
                                "campaign is at {}.",
                                quoted_briefly(turn), head_of(reader, caller.campaign).turn.name));
    }
    report = {.turn = closed->turn.name,
              .events = recorded_events(reader, closed->turn.id, closed->last_entry, caller.seat),
              .commitment = commitment_to(closed->turn.secret),
              .secret = to_hex(closed->turn.secret)};
  });
  return report;
}

Report Host::news(const Caller& caller) {
  return store_.read([&](const store::Reader& reader) -> Report {
    const store::Head head = head_of(reader, caller.campaign);
    return {.turn = head.turn.name,
            .events = recorded_events(reader, head.turn.id, head.entry.value(), caller.seat),
            .commitment = commitment_to(head.turn.secret)};
  });
}

}  // namespace cursus::host
