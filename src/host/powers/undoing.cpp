// Taking back one entry, or the few that one tap made.

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "cursus/host/rewinds.hpp"
#include "cursus/store/lineage.hpp"
#include "cursus/store/people.hpp"
#include "host/calendar/turns.hpp"
#include "host/powers/going_back.hpp"
#include "host/turns/clock.hpp"

namespace cursus::host {
namespace {

constexpr std::size_t most_recent = 40;

/// A change that someone made to the game.
struct Made {
  store::PastEntry entry;
  Json body;
  std::string kind;
  Events seen;  ///< by anyone

  [[nodiscard]] bool is_private() const { return kind == entry_kind::act && seen.empty(); }
  /// It came in one text with the entry before it, as a treaty's acceptance does with its offer.
  [[nodiscard]] bool continues() const { return body.at("input").contains("continues"); }
};

/// What one undo takes back, oldest first.
using Undone = std::span<const Made>;

/// Oldest first, from a rewind or the turn's start. If the turn has nothing public, it reaches back to the
/// entry that ended the one before.
std::vector<Made> made_lately(const store::Reader& reader, const Campaign& campaign,
                              std::size_t most_public) {
  std::vector<Made> lately;
  std::size_t found = 0;
  bool is_public = false;
  for (std::optional<store::EntryId> id = campaign.head.entry; id && found < most_public;) {
    Made made{.entry = store::past_entry(reader, *id)};
    id = made.entry.parent;
    made.body = Json::parse(made.entry.body);
    made.kind = made.body.at("kind").get<std::string>();
    const bool earlier_turn = made.entry.turn.name != campaign.head.turn.name;
    const bool by_rewind = made.kind == entry_kind::rewind && !made.body.at("input").contains("by");
    if (made.kind == entry_kind::start || by_rewind ||
        (earlier_turn && found > 0 && !lately.back().continues()))
      break;
    // A time limit that was taken back alone would run out again at once.
    if (made.kind == entry_kind::note || entry_kind::goes_back(made.kind) ||
        made.kind == entry_kind::time_limit)
      continue;
    made.seen = events_in(made.body, spectator_seat);
    is_public = is_public || !made.is_private();
    if (!made.continues() && std::exchange(is_public, false)) ++found;
    lately.push_back(std::move(made));
  }
  std::ranges::reverse(lately);
  return lately;
}

/// Those with a public entry in them, newest first.
std::vector<Undone> undos_among(Undone lately) {
  std::vector<Undone> undos;
  for (std::size_t end = lately.size(), first = end; first-- > 0;) {
    if (lately[first].continues() && first > 0) continue;
    const Undone undone = lately.subspan(first, end - first);
    end = first;
    if (!std::ranges::all_of(undone, &Made::is_private)) undos.push_back(undone);
  }
  return undos;
}

bool reopens(const Campaign& campaign, Undone undone) {
  return campaign.game->over() || undone.front().entry.turn.name != campaign.head.turn.name;
}

/// A resolved turn's secret has been shown, and so has the hidden one of a campaign that is over.
bool needs_new_secrets(const Campaign& campaign, Undone undone, std::string_view game_page) {
  if (!reopens(campaign, undone)) return false;
  const store::Turn& turn = undone.front().entry.turn;
  if (turn.name != campaign.head.turn.name && turn.hidden_secret != campaign.head.turn.hidden_secret)
    return true;
  const auto corrections = campaign.game->pages().corrections();
  return !corrections || !corrections->is_at_convention(game_page);
}

std::string effect_of(const Campaign& campaign, Undone undone, std::string_view game_page) {
  if (!reopens(campaign, undone)) return "The dice stay the same.";
  return fmt::format(
      "{} {}",
      campaign.game->over() ? "The campaign is no longer over, and the turn is open again."
                            : "The turn is open again.",
      needs_new_secrets(campaign, undone, game_page)
          ? "All dice are new."
          : "As this is a convention, the dice stay the same, though anyone can now work them out.");
}

/// An entry's name counts public entries alone, so it tells nothing of the private ones.
class PublicNames {
 public:
  explicit PublicNames(const store::Reader& reader) : reader_(reader) {}

  std::string of(const store::PastEntry& entry) {
    const auto [known, is_new] = public_in_.try_emplace(entry.turn.id);
    std::vector<store::EntryId>& ids = known->second;
    if (is_new) {
      ids = store::entries_in(reader_, entry.turn.id);
      std::erase_if(ids, [&](store::EntryId id) {
        const Json body = Json::parse(store::past_entry(reader_, id).body);
        return body.at("kind").get<std::string>() != entry_kind::resolution &&
               events_in(body, spectator_seat).empty();
      });
    }
    return fmt::format("{}.{}.{}", entry.turn.name, entry.turn.attempt,
                       std::ranges::upper_bound(ids, entry.id) - ids.begin());
  }

 private:
  const store::Reader& reader_;
  std::map<store::TurnId, std::vector<store::EntryId>> public_in_;
};

std::string words_for(const Game& game, const Made& made) {
  if (made.kind == entry_kind::resolution)
    return fmt::format("{} was resolved.", game.turn_title(made.entry.turn.name));
  const Event& first = made.seen.front();
  return first.facts.contains("deed") ? first.facts.at("deed") : first.text.substr(0, first.text.find('\n'));
}

LastEntry described(PublicNames& names, const Campaign& campaign, Undone undone, std::string_view game_page) {
  LastEntry last{.ends_turn = undone.front().entry.turn.name != campaign.head.turn.name,
                 .effect = effect_of(campaign, undone, game_page)};
  for (const Made& made : undone) {
    if (made.is_private()) continue;
    last.name = names.of(made.entry);
    last.words.append(last.words.empty() ? "" : " ").append(words_for(*campaign.game, made));
  }
  return last;
}

std::vector<LastEntry> public_entries(Host& host, const Caller& caller, std::size_t most,
                                      std::string_view game_page) {
  std::vector<LastEntry> entries;
  host.store().read([&](const store::Reader& reader) {
    if (store::is_archived(reader, caller.campaign)) return;
    const Campaign campaign = open_campaign(reader, host.cache(), caller.campaign);
    PublicNames names(reader);
    const std::vector<Made> lately = made_lately(reader, campaign, most);
    for (const Undone undone : undos_among(lately))
      entries.push_back(described(names, campaign, undone, game_page));
  });
  return entries;
}

/// The same order or amendment on `game`, as a new entry. Nothing if it no longer stands.
std::optional<Change> made_again(const PowerUse& power, const Game& game, const Made& made) {
  if (game.over() || game.turn() != made.entry.turn.name ||
      (made.kind != entry_kind::act && made.kind != entry_kind::amendment))
    return std::nullopt;
  const Json& input = made.body.at("input");
  const auto sheets = input.at("sheets").get<Sheets>();
  KeyedDice dice = power.campaign.dice();
  const Occasion occasion{
      .sheets = sheets, .dice = dice, .now = power.now, .clock = clock_in(Input(input, "A stored entry"))};
  const std::shared_ptr<Game> next = game.clone();
  Change change{.kind = made.kind, .input = input, .now = power.now, .after = next};
  try {
    change.events = made.kind == entry_kind::act
                        ? next->act(input.at("actor").get<Seat>(), input.at("order"), occasion)
                        : next->amend(Input(input.at("correction"), "The amendment"), occasion);
  } catch (const Refusal&) {
    return std::nullopt;
  }
  if (made.kind == entry_kind::amendment) change.events.insert(change.events.begin(), made.seen.front());
  return change;
}

/// What becomes of the entries that came after an undone one.
struct Aftermath {
  std::vector<Change> again;
  Events confided;
  std::string fallen;
};

Aftermath aftermath_of(const PowerUse& power, Undone later) {
  Aftermath after;
  bool last_stood = false;
  for (const Made& made : later) {
    const Game& game = after.again.empty() ? *power.campaign.game : *after.again.back().after;
    std::optional<Change> change = made_again(power, game, made);
    const bool follows_its_own = std::exchange(last_stood, change.has_value());
    if (change) {
      if (!follows_its_own) change->input.erase("continues");
      after.again.push_back(std::move(*change));
    } else if (made.is_private()) {
      const Json& input = made.body.at("input");
      const auto actor = input.at("actor").get<Seat>();
      after.confided.push_back({.phase = std::string(coordinator_phase),
                                .kind = "undone-too",
                                .text = fmt::format("Your order \"{}\" came after that, and is undone too.",
                                                    input.at("source").get<std::string>()),
                                .about = {actor},
                                .audience = {actor}});
    } else {
      after.fallen += fmt::format(" This falls with it: \"{}\"", words_for(*power.campaign.game, made));
    }
  }
  return after;
}

void go_back_on(PowerUse& power, Undone undone, Undone later, const LastEntry& last, bool renews) {
  store::Writer& writer = power.writer;
  Campaign& campaign = power.campaign;
  const Campaign left = campaign;
  const store::PastEntry& entry = undone.front().entry;
  const store::Turn turn = store::latest_attempt(writer, power.id(), entry.turn.name).value();
  go_back(power, entry.parent.value());
  if (renews) {
    open_with_new_secrets(power, turn.name, Renewal::undo);
  } else {
    campaign.head.turn = turn;
    store::resume_turn(writer, power.id(), turn.id);
    hold_orders(writer, turn.id, turn.id);
  }
  const std::string due =
      reopens(left, undone) ? reopen_turn(writer, campaign, left, turn.id, power.now) : "";
  const Aftermath after = aftermath_of(power, later);

  Change change = power.proclaim(
      "undo", fmt::format("{}The coordinator undid this: \"{}\" {}{}{}", own_up_to_export(power), last.words,
                          last.effect, after.fallen, due));
  if (renews) {
    mark_as_renewal(power, change, Renewal::undo, left.head.hash);
  } else {
    change.kind = entry_kind::undo;
    change.input["abandons"] = left.head.hash;
    // The entry that committed to this attempt's one-off secrets has just been left behind.
    if (entry.turn.id != turn.id) commit_afresh(power, change.events.front());
  }
  change.events.insert(change.events.end(), after.confided.begin(), after.confided.end());
  power.enter(change);
  for (const Change& again : after.again) record(writer, campaign, again);
}

Done undo_among(Host& host, const Caller& caller, std::string_view name, const std::string& reason,
                std::size_t most, std::string_view game_page) {
  return use_power(host, caller, {.reason = reason}, Needs::nothing, [&](PowerUse& power) {
    const std::vector<Made> lately = made_lately(power.writer, power.campaign, most);
    PublicNames names(power.writer);
    std::optional<LastEntry> newest;
    for (const Undone undone : undos_among(lately)) {
      const LastEntry entry = described(names, power.campaign, undone, game_page);
      if (!newest) newest = entry;
      if (entry.name != name) continue;
      const Undone later(undone.data() + undone.size(), lately.data() + lately.size());
      return go_back_on(power, undone, later, entry, needs_new_secrets(power.campaign, undone, game_page));
    }
    if (!newest)
      throw Refusal(Cause::conflict, "There is nothing to undo since the start or the last rewind.");
    throw Refusal(
        Cause::conflict,
        fmt::format("That is no longer {}, so nothing was undone. The last is {}: {}",
                    most == 1 ? "the last entry" : "an entry of this turn", newest->name, newest->words));
  });
}

}  // namespace

std::optional<LastEntry> last_entry(Host& host, const Caller& caller, std::string_view game_page) {
  const std::vector<LastEntry> entries = public_entries(host, caller, 1, game_page);
  return entries.empty() ? std::nullopt : std::optional(entries.front());
}

std::vector<LastEntry> recent_entries(Host& host, const Caller& caller) {
  return public_entries(host, caller, most_recent, "");
}

Done undo(Host& host, const Caller& caller, std::string_view entry, const std::string& reason,
          std::string_view game_page) {
  return undo_among(host, caller, entry, reason, 1, game_page);
}

Done take_back(Host& host, const Caller& caller, std::string_view entry, const std::string& reason) {
  return undo_among(host, caller, entry, reason, most_recent, "");
}

}  // namespace cursus::host
