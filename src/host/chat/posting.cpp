// What the club's channel is told, and what a player is told in private.

#include "host/chat/posting.hpp"

#include <algorithm>
#include <iterator>

#include "cursus/core/reporter.hpp"
#include "host/outbox/posting.hpp"

namespace cursus::host {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChatNote, subject, lines, page, resolved, asked, is_reminder,
                                   with_deadline, is_test)

namespace {

using Kinds = std::vector<std::string_view>;

/// What the channel hears of between deadlines.
const Kinds& club_news() {
  static const Kinds kinds{"battle",  "battle_result", "battle_off",    "battle_report", "result",
                           "raid",    "raid_result",   "raid_off",      "date_agreed",   "put_off",
                           "victory", "paused",        "deadline-moved"};
  return kinds;
}

/// What a player hears of, if it is about their seat. None of it holds a secret.
const Kinds& own_news() {
  static const Kinds kinds{"date_proposed", "date_agreed", "date_declined", "date_reminder", "result_wanted",
                           "raid_offered",  "raid",        "reported",      "disputed"};
  return kinds;
}

bool is_of(const Kinds& kinds, const Event& event) { return std::ranges::count(kinds, event.kind) > 0; }

std::string channel_line(const Event& event) {
  // As with any story, its words stay out of a chat, from which they could not be taken down.
  if (event.kind == "battle_report") return event.text.substr(0, event.text.find(": ")) + " is in.";
  return event.phase == coordinator_seat || event.kind == "victory" ? event.text : first_sentence(event.text);
}

/// One change, to be told to each hook.
struct Crier {
  const Campaign& campaign;
  const Game& before;
  const store::Turn& turn;
  const Change& change;

  [[nodiscard]] bool goes_back() const { return entry_kind::goes_back(change.kind); }
  [[nodiscard]] bool is_new_turn() const { return turn.id != campaign.head.turn.id; }
  [[nodiscard]] std::string title() const { return campaign.game->turn_title(campaign.head.turn.name); }

  [[nodiscard]] Events public_events() const {
    Events events;
    std::ranges::copy_if(change.events, std::back_inserter(events),
                         [](const Event& event) { return event.audience.empty(); });
    return events;
  }

  /// The headlines have room for a few things only, so each battle that is still to be fought has a line.
  [[nodiscard]] ChatNote results() const {
    ChatNote note{.subject = campaign.game->turn_title(turn.name),
                  .page = "reports/" + turn.name,
                  .resolved = turn.name,
                  .with_deadline = true};
    const Events events = public_events();
    for (const Event& event : events) {
      const auto ends_it = [&](const Event& other) {
        return (other.kind == "battle_result" || other.kind == "battle_off") &&
               fact_in(other, "battle") == fact_in(event, "battle");
      };
      if (event.kind == "battle" && std::ranges::none_of(events, ends_it))
        note.lines.push_back(first_sentence(event.text));
    }
    return note;
  }

  [[nodiscard]] std::optional<ChatNote> for_channel() const {
    if (is_new_turn() && !goes_back() && change.kind != entry_kind::note) return results();
    ChatNote note{.subject = campaign.game->over() ? "The end" : title(), .page = "reports"};
    for (const Event& event : public_events()) {
      if (goes_back() ? event.phase != coordinator_seat : !is_of(club_news(), event)) continue;
      note.lines.push_back(channel_line(event));
      if (event.facts.contains("date")) note.page = "fixtures";
    }
    if (note.lines.empty()) return std::nullopt;
    return note;
  }

  /// A question may be a secret, and anyone who guesses an ntfy topic can read it. So none is repeated.
  [[nodiscard]] std::optional<ChatNote> for_player(const Seat& seat) const {
    const bool acted = change.input.is_object() && change.input.value("actor", "") == seat;
    if (acted && !is_new_turn()) return std::nullopt;
    ChatNote note{.subject = title(), .asked = prompts_of(*campaign.game, seat)};
    if (!is_new_turn()) {
      const std::vector<std::string> known = prompts_of(before, seat);
      std::erase_if(note.asked, [&](const std::string& id) { return std::ranges::count(known, id) > 0; });
    }
    for (const Event& event : change.events) {
      if (is_of(own_news(), event) && event.seen_by(seat) &&
          (!event.audience.empty() || std::ranges::count(event.about, seat) > 0))
        note.lines.push_back(first_sentence(event.text));
    }
    if (note.asked.empty()) return note.lines.empty() ? std::nullopt : std::optional(note);
    note.subject = "Your turn";
    note.lines.push_back(is_new_turn() ? title() + " is open, and it is your turn."
                                       : "The game waits for your answer.");
    note.with_deadline = is_new_turn();
    return note;
  }
};

}  // namespace

void post_to_hook(store::Writer& writer, const Campaign& campaign, const store::Hook& hook,
                  const ChatNote& note, Time now) {
  if (hook.state == store::HookState::dead) return;
  store::Notice notice = new_notice(campaign, {}, "chat", now);
  notice.recipient.clear();
  notice.detail = Json(note).dump(-1, ' ', false, Json::error_handler_t::replace);
  store::add_hook_notice(writer, hook.id, notice);
}

ChatNote chat_note_in(const store::Notice& notice) { return Json::parse(notice.detail).get<ChatNote>(); }

void post_to_channel(store::Writer& writer, const Campaign& campaign, const std::string& news,
                     const std::string& page, Time now) {
  const auto hook = store::hook_of(writer, {campaign.head.campaign.id, Seat(spectator_seat)});
  if (!hook) return;
  const std::string title =
      campaign.game->over() ? "The end" : campaign.game->turn_title(campaign.head.turn.name);
  post_to_hook(writer, campaign, *hook, {.subject = title, .lines = {news}, .page = page}, now);
}

void post_chat_news(store::Writer& writer, const Campaign& campaign, const Game* before,
                    const store::Turn& turn, const Change& change) {
  if (before == nullptr) return;
  const Crier crier{.campaign = campaign, .before = *before, .turn = turn, .change = change};
  for (const store::Hook& hook : store::hooks(writer, campaign.head.campaign.id)) {
    const Seat& seat = hook.owner.seat;
    if (const auto note = seat == spectator_seat ? crier.for_channel() : crier.for_player(seat))
      post_to_hook(writer, campaign, hook, *note, change.now);
  }
}

void post_chat_reminders(store::Writer& writer, const Campaign& campaign, Time now) {
  for (const store::Hook& hook : store::hooks(writer, campaign.head.campaign.id)) {
    post_to_hook(
        writer, campaign, hook,
        {.subject = hook.owner.seat == spectator_seat ? "The deadline is near" : "Your orders are due",
         .is_reminder = true,
         .with_deadline = true},
        now);
  }
}

}  // namespace cursus::host
