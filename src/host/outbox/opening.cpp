// From a notice to all that its mail is written from.

#include <algorithm>

#include "cursus/core/event_json.hpp"
#include "cursus/store/calendar.hpp"
#include "cursus/store/sheets.hpp"
#include "host/access/addresses.hpp"
#include "host/calendar/turns.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/outbox/bundles.hpp"
#include "host/outbox/posting.hpp"
#include "host/turns/journal.hpp"
#include "host/turns/waiting.hpp"

namespace cursus::host {
namespace {

/// A newcomer is told this many turns in full. The pages have the rest.
constexpr int turns_in_a_story = 4;

bool has_finished(const store::Reader& reader, const store::Notice& notice) {
  return std::ranges::count(store::ready_seats(reader, notice.turn), notice.seat) > 0;
}

/// Whether any of what was asked of the seat at the notice's entry is asked still.
bool is_still_asked(const store::Reader& reader, GameCache& cache, const store::Head& head,
                    const store::Notice& notice) {
  const auto then = prompts_of(*cache.game(reader, store::head_at(reader, head, notice)), notice.seat);
  const auto now = prompts_of(*cache.game(reader, head), notice.seat);
  return std::ranges::find_first_of(then, now) != then.end();
}

bool is_stale_note(const store::Reader& reader, GameCache& cache, const store::Head& head,
                   const store::Notice& notice, const Note& note) {
  const bool shows_position = note.with_status && !note.with_link;
  if (shows_position && !store::leads_to(reader, notice.entry, head.entry.value())) return true;
  if (!note.this_turn_only && !note.is_reminder) return false;
  if (notice.turn != head.turn.id || cache.game(reader, head)->over()) return true;
  return note.is_reminder && (has_finished(reader, notice) || !is_still_asked(reader, cache, head, notice));
}

/// Reads one notice's part of the past.
struct Opener {
  const store::Reader& reader;
  GameCache& cache;
  const store::Notice& notice;
  Json detail = Json::parse(notice.detail);
  store::Head head = store::head_at(reader, head_of(reader, notice.campaign), notice);
  std::shared_ptr<const Game> game = cache.game(reader, head);
  std::shared_ptr<const Rules> rules = cache.rules(reader, head.campaign, *game);

  void address(Dispatch& dispatch) const {
    const store::Player player = addressee(reader, notice).value();
    dispatch.mailbox = mailbox_of(reader);
    dispatch.to = player.address;
    dispatch.player = player.name;
    dispatch.site = site_url_of(reader);
    if (detail.value("link", false)) dispatch.token = link_token(reader, notice);
    if (!detail.value("public", false))
      dispatch.reply_to = private_address_of(reader, notice.campaign, player);
  }

  void situate(Dispatch& dispatch) const {
    const Prospectus prospectus = rules->prospectus();
    Situation& then = dispatch.situation;
    then = {.name = head.campaign.name,
            .rules_name = prospectus.name,
            .turn = head.turn.name,
            .turn_title = game->turn_title(head.turn.name),
            .deadline = reader.deadline(notice.turn),
            .factions = prospectus.factions,
            .over = game->over(),
            .winners = game->winners()};
    dispatch.dice = {.turn = commitment_to(head.turn.secret), .seeded = head.campaign.seed.has_value()};
    if (then.over) {
      dispatch.dice.seed = head.campaign.seed;
      return;
    }
    then.paused =
        !then.deadline && store::calendar(reader, notice.campaign).value_or(store::Calendar{}).paused_at;
    if (then.deadline) dispatch.deadline = time_in_words(reader, notice.campaign, *then.deadline);
    dispatch.written = detail.value("written", false);
    then.prompts = game->prompts();
    then.has_sheets = takes_sheets(then.prompts);
    if (!then.has_sheets) then.waiting_for = waiting_for(then.prompts, {});
    std::erase_if(then.prompts, [&](const Prompt& prompt) { return prompt.seat != notice.seat; });
  }

  [[nodiscard]] Events events_to(store::TurnId turn, store::EntryId last) const {
    return recorded_events(reader, turn, last, notice.seat);
  }

  /// With the new questions put first.
  void add_news(Dispatch& dispatch) const {
    const Json& asked = detail.at("asked");
    std::vector<Prompt>& prompts = dispatch.situation.prompts;
    const auto old = std::stable_partition(prompts.begin(), prompts.end(), [&](const Prompt& prompt) {
      return std::find(asked.begin(), asked.end(), prompt.id) != asked.end();
    });
    dispatch.asks = old != prompts.begin();
    Events& events = dispatch.scene.events = events_to(notice.turn, notice.entry);
    const std::size_t known = events_to(notice.turn, detail.at("since")).size();
    events.erase(events.begin(), events.begin() + static_cast<long>(std::min(known, events.size())));
  }

  void add_results(Dispatch& dispatch) const {
    const store::TurnId turn = detail.at("turn");
    dispatch.resolved = game->turn_title(detail.at("name").get<std::string>());
    dispatch.scene.events = events_to(turn, notice.entry);
    if (turn == notice.turn) return;
    dispatch.report = detail.at("name");
    dispatch.scene.title = "After " + dispatch.resolved;
    dispatch.revealed =
        to_hex(store::head_at(reader, head, {.turn = turn, .entry = notice.entry}).turn.secret);
  }

  void add_story(Dispatch& dispatch) const {
    for (const store::Milestone& passed : reader.milestones(notice.entry, turns_in_a_story)) {
      if (passed.ends.empty()) continue;
      dispatch.story.push_back({game->turn_title(passed.ends), events_to(passed.turn, passed.entry)});
    }
    dispatch.story.push_back(
        {dispatch.situation.turn_title + ", so far", events_to(notice.turn, notice.entry)});
  }

  void add_matter(Dispatch& dispatch) const {
    const std::string& kind = notice.kind;
    if (kind == notice_kind::receipt) dispatch.sheet = answer_in(detail);
    if (kind == notice_kind::note || kind == notice_kind::farewell) dispatch.note = note_in(detail);
    if (kind == notice_kind::results) add_results(dispatch);
    if (kind == notice_kind::battle) dispatch.battle = detail.at("battle");
    if (kind == notice_kind::news) add_news(dispatch);
    if (kind == notice_kind::power) {
      dispatch.note.with_status = detail.at("status");
      for (const Input& event : Input(detail, "A notice").items("events"))
        dispatch.scene.events.push_back(read_event(event));
    }
    if (kind == notice_kind::bundle) {
      for (const store::Notice& part : parts_of_bundle(notice)) {
        if (!is_stale(reader, cache, part)) dispatch.parts.push_back(open_notice(reader, cache, part));
      }
    }
    if (dispatch.note.with_story) add_story(dispatch);
    if (detail.contains("sheet")) dispatch.sheet = answer_in(detail.at("sheet"));
  }
};

}  // namespace

bool is_stale(const store::Reader& reader, GameCache& cache, const store::Notice& notice) {
  const auto player = addressee(reader, notice);
  if (!player || player->generation != notice.generation) return true;
  if (notice.kind == notice_kind::bundle) {
    return std::ranges::all_of(parts_of_bundle(notice),
                               [&](const store::Notice& part) { return is_stale(reader, cache, part); });
  }
  const Json detail = Json::parse(notice.detail);
  if (detail.value("link", false) && !reader.holder(hash_of(link_token(reader, notice)))) return true;

  // Letters, links and the public log are as true after a rewind as before it.
  const store::Head head = head_of(reader, notice.campaign);
  const std::string& kind = notice.kind;
  if (kind == notice_kind::note) return is_stale_note(reader, cache, head, notice, note_in(detail));
  if (kind == notice_kind::invitation || kind == notice_kind::power || kind == notice_kind::farewell)
    return false;

  if (!store::leads_to(reader, notice.entry, head.entry.value())) return true;
  if (kind == notice_kind::receipt) return store::has_later_attempt(reader, notice.turn);
  if (kind == notice_kind::battle) {
    const auto open = battles_of(*cache.game(reader, head), notice.seat);
    return std::ranges::count(open, detail.at("battle").get<std::string>()) == 0;
  }
  return kind == notice_kind::news && notice.turn != head.turn.id;
}

Dispatch open_notice(const store::Reader& reader, GameCache& cache, const store::Notice& notice) {
  const Opener opener{.reader = reader, .cache = cache, .notice = notice};
  Dispatch dispatch{.notice = notice, .game = opener.game};
  opener.address(dispatch);
  opener.situate(dispatch);
  dispatch.scene = {.name = dispatch.situation.name,
                    .title = dispatch.situation.over ? "The end" : dispatch.situation.turn_title,
                    .reader = notice.seat,
                    .atlas = opener.rules->atlas(),
                    .board = opener.game->pages().board(),
                    .reporter = opener.game->pages().reporter()};
  dispatch.answers = opener.detail.value("answers", "");
  dispatch.asked_by = opener.detail.value("asked_by", "");
  dispatch.combined = opener.detail.value("combined", 1);
  opener.add_matter(dispatch);
  return dispatch;
}

}  // namespace cursus::host
