#include "host/bots/seats.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/bots.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/store/bots.hpp"
#include "host/access/players.hpp"
#include "host/bots/deputies.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/powers/deeds.hpp"
#include "host/sheets/writing.hpp"
#include "host/turns/acts.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

/// Every other campaign's writes wait meanwhile. Only a game with no person left in it gets so far.
constexpr int most_acts_in_a_row = 200;

using SheetsAdvised = std::map<Seat, Advice>;

/// Has these seats do what acts at once, until none of them has anything left. Returns their sheets then.
SheetsAdvised act_for(store::Writer& writer, Campaign& campaign, const std::vector<Seat>& seats, Time now) {
  SheetsAdvised sheets;
  const auto acts = [&](const Seat& seat) {
    if (std::ranges::count(seats, seat) == 0) return false;
    Advice advice = advice_for(*campaign.game, seat);
    if (advice.is_a_sheet) sheets[seat] = advice;
    if (advice.at_once.empty()) return false;
    const Acting acting{.actor = seat,
                        .orders = std::move(advice.at_once),
                        .sheets = sheets_of(sealed_orders(writer, campaign)),
                        .now = now};
    return !carry_out(writer, campaign, acting).done.empty();
  };
  for (int round = 0; round < most_acts_in_a_row && !campaign.game->over(); ++round) {
    if (std::ranges::none_of(prompted_seats(*campaign.game), acts)) return sheets;
    sheets.clear();
  }
  return sheets;
}

void hand_in(store::Writer& writer, Campaign& campaign, const Seat& seat, const Advice& advice, Time now,
             bool stands_in = false) {
  Instructions instructions = instructions_from(advice.sealed);
  instructions.no_orders = advice.sealed.empty();
  Edit edit = edit_from(*campaign.game, seat, Edit::Kind::replace, std::move(instructions));
  edit.text = advice.sheet();
  edit.stands_in = stands_in;
  apply_edit(writer, campaign, seat, edit, now);
}

long left_over(const Receipt& receipt) {
  long left = 0;
  for (const Budget::Line& line : receipt.budget.value_or(Budget{}).lines) left += line.amount;
  return left;
}

/// The orders that the absent player gave in earlier turns stand, and the bot does the rest.
void stand_in_for(store::Writer& writer, Campaign& campaign, const Seat& seat, Time now) {
  const Game& game = *campaign.game;
  const Sheet sheet = sheet_of(writer, campaign, seat);
  const Advice advice = advice_for(game, seat);
  if (sheet.receipt.orders.empty() && sheet.lasting.waiting.empty())
    return hand_in(writer, campaign, seat, advice, now, true);
  std::vector<Reading> more = what_is_left_open(game, seat, sheet.receipt.orders, advice);
  std::erase_if(more, [&](const Reading& order) {
    return is_settled_by(game.language(), seat, order.order, sheet.lasting.waiting);
  });
  Instructions instructions = instructions_from(more);
  instructions.no_orders = more.empty();
  Edit edit = edit_from(game, seat, Edit::Kind::amend, std::move(instructions));
  edit.stands_in = true;
  apply_edit(writer, campaign, seat, edit, now);
}

/// In a game without sheets, a seat that is not being waited for may just not have been asked.
bool has_acted(const store::Reader& reader, const Campaign& campaign, const Seat& seat) {
  const std::vector<std::string> entries =
      reader.entries(campaign.head.turn.id, campaign.head.entry.value_or(store::EntryId{}));
  return std::ranges::any_of(entries, [&](const std::string& body) {
    return Json::parse(body).at("input").value("actor", "") == seat;
  });
}

void announce_stand_in(store::Writer& writer, Campaign& campaign, const Seat& seat, int missed, Time now) {
  record_note(
      writer, campaign,
      {.kind = "bot-stands-in",
       .text = fmt::format("The bot stands in for {}, until its player writes again.", title_from_id(seat)),
       .reason = missed == 0 ? "No orders came"
                             : fmt::format("No orders came, after {} missed", counted(missed, "turn")),
       .about = {seat}},
      now);
}

}  // namespace

std::string sources_of(const std::vector<Reading>& orders) {
  std::string text;
  for (const Reading& order : orders) text.append(order.source).append("\n");
  return text;
}

std::string Advice::sheet() const { return sealed.empty() ? "No orders.\n" : sources_of(sealed); }

Advice advice_for(const Game& game, const Seat& seat) {
  const std::string text = game.advice(seat).value_or("");
  if (text.empty()) return {};
  Receipt receipt = game.read(seat, text);
  Advice advice;
  for (Reading& order : receipt.orders)
    (order.at_once ? advice.at_once : advice.sealed).push_back(std::move(order));
  advice.is_a_sheet = receipt.no_orders || !advice.sealed.empty();
  return advice;
}

std::vector<Reading> what_is_left_open(const Game& game, const Seat& seat, std::vector<Reading> own,
                                       const Advice& advice) {
  if (own.empty()) return advice.sealed;
  const std::vector<Reading> players = own;
  const std::size_t problems = game.review(seat, instructions_from(own)).problems.size();
  for (const Reading& order : advice.sealed) {
    if (is_settled_by(game.language(), seat, order.order, players)) continue;
    const long before = left_over(game.review(seat, instructions_from(own)));
    own.push_back(order);
    const Receipt tried = game.review(seat, instructions_from(own));
    if (tried.problems.size() > problems || left_over(tried) < std::min(before, 0L)) own.pop_back();
  }
  return {own.begin() + std::ssize(players), own.end()};
}

void require_bot_for(const Game& game, const Seat& seat) {
  require_faction(game.seats(), seat);
  if (!game.advice(seat)) throw Refusal(Cause::impossible, "This rule set has no bot.");
}

void let_bots_play(store::Writer& writer, Campaign& campaign, Time now) {
  const std::string id = campaign.head.campaign.id;
  const store::BotSeats bots = store::bot_seats(writer, id);
  if (bots.empty()) return;
  std::vector<Seat> seats;
  for (const auto& bot : bots) seats.push_back(bot.first);
  for (const auto& [seat, advice] : act_for(writer, campaign, seats, now)) {
    const std::string text = advice.sheet();
    const auto standing = writer.sheet(campaign.head.turn.id, seat);
    const bool by_a_person = standing && standing->sent && hash_of(standing->text) != bots.at(seat) &&
                             !sheet_from(*standing).silent;
    if (by_a_person || (standing && standing->text == text)) continue;
    hand_in(writer, campaign, seat, advice, now);
    store::seat_bot(writer, id, seat, hash_of(text));
  }
}

void call_stand_ins(store::Writer& writer, Campaign& campaign, Time now) {
  const std::string id = campaign.head.campaign.id;
  const std::string turn = campaign.head.turn.name;
  let_bots_play(writer, campaign, now);
  const std::optional<int> allowed = store::stand_in_after(writer, id);
  if (!allowed || campaign.head.turn.name != turn || campaign.game->over()) return;

  const store::BotSeats bots = store::bot_seats(writer, id);
  const std::vector<Prompt> prompts = campaign.game->prompts();
  const std::vector<Seat> waiting = waiting_for(prompts, writer.senders(campaign.head.turn.id));
  std::vector<Seat> absent;
  for (const Seat& seat : campaign.game->seats()) {
    if (bots.contains(seat)) continue;
    std::vector<std::string> missed = store::missed_turns(writer, id, seat);
    const bool counted_already = std::erase(missed, turn) > 0;
    if (std::ranges::count(waiting, seat) == 0) {
      if (!missed.empty() && !counted_already && (takes_sheets(prompts) || has_acted(writer, campaign, seat)))
        store::forget_missed_turns(writer, id, seat);
      continue;
    }
    store::add_missed_turn(writer, id, seat, turn);
    if (std::ssize(missed) == *allowed && !counted_already)
      announce_stand_in(writer, campaign, seat, *allowed, now);
    if (std::ssize(missed) >= *allowed) absent.push_back(seat);
  }
  if (absent.empty()) return;
  // An absent player's battles are left to the deadline: a report against him is not the bot's to confirm.
  if (!takes_sheets(prompts)) {
    for (const auto& bot : bots) absent.push_back(bot.first);
    act_for(writer, campaign, absent, now);
    return;
  }
  for (const Seat& seat : absent) stand_in_for(writer, campaign, seat, now);
}

void seat_bots(store::Writer& writer, Campaign& campaign, const std::vector<Seat>& seats, Time now) {
  if (seats.empty()) return;
  std::vector<std::string> names;
  for (const Seat& seat : campaign.game->seats()) {
    if (std::ranges::count(seats, seat) > 0) names.push_back(title_from_id(seat));
  }
  for (const Seat& seat : seats) {
    require_bot_for(*campaign.game, seat);
    store::seat_bot(writer, campaign.head.campaign.id, seat);
  }
  require_no_bot_as_deputy(nullptr, *campaign.game, store::bot_seats(writer, campaign.head.campaign.id));
  record_note(writer, campaign,
              {.kind = "bot-seated",
               .text = fmt::format("The bot plays {}.", listed(names)),
               .reason = "Chosen when the campaign was started",
               .about = seats},
              now);
  let_bots_play(writer, campaign, now);
}

}  // namespace cursus::host
