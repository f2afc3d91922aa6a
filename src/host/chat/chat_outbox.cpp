// From a chat notice to all that its message is written from, and what becomes of it.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/host/chat.hpp"
#include "cursus/host/outbox.hpp"
#include "host/access/addresses.hpp"
#include "host/calendar/diary.hpp"
#include "host/chat/posting.hpp"
#include "host/outbox/posting.hpp"

namespace cursus::host {
namespace {

/// A service that comes back after longer must not fill the channel with old news.
constexpr std::chrono::days chat_news_keeps{3};
constexpr std::chrono::seconds longest_wait_asked = std::chrono::days(1);

/// One notice, against the campaign as it stands now.
struct ChatOpener {
  const store::Reader& reader;
  GameCache& cache;
  const store::Hook& hook;
  const store::Notice& notice;
  Campaign campaign = open_campaign(reader, cache, notice.campaign);
  ChatNote note = chat_note_in(notice);

  [[nodiscard]] bool is_this_turn() const {
    return notice.turn == campaign.head.turn.id && !campaign.game->over();
  }

  [[nodiscard]] std::vector<Seat> to_remind() const {
    std::vector<Seat> seats = yet_to_write(reader, campaign);
    if (hook.owner.seat != spectator_seat)
      std::erase_if(seats, [&](const Seat& seat) { return seat != hook.owner.seat; });
    return seats;
  }

  [[nodiscard]] bool is_stale(Time now) const {
    if (note.is_test) return false;
    if (now > notice.posted_at + chat_news_keeps) return true;
    if (!store::leads_to(reader, notice.entry, campaign.head.entry.value())) return true;
    if (note.is_reminder) return !is_this_turn() || to_remind().empty();
    if (note.asked.empty()) return false;
    const std::vector<std::string> open = prompts_of(*campaign.game, hook.owner.seat);
    return !is_this_turn() || std::ranges::find_first_of(note.asked, open) == note.asked.end();
  }

  [[nodiscard]] std::string reminder() const {
    if (hook.owner.seat != spectator_seat) return "You have not finished your orders.";
    const Situation names{
        .factions = cache.rules(reader, campaign.head.campaign, *campaign.game)->prospectus().factions};
    return fmt::format("Still to write: {}.", names.names_of(to_remind()));
  }

  [[nodiscard]] Bulletin bulletin() const {
    const std::string site = site_url_of(reader);
    Bulletin made{.service = hook.service,
                  .address = allowed_hook(hook.service, hook.url, listed_chat_hosts(reader)),
                  .title = fmt::format("{}: {}", campaign.head.campaign.name, note.subject),
                  .lines = note.lines,
                  .link = fmt::format("{}c/{}/{}{}{}", site, notice.campaign, hook.owner.seat,
                                      note.page.empty() ? "" : "/", note.page)};
    if (note.is_reminder) made.lines.push_back(reminder());
    if (note.with_deadline && is_this_turn()) {
      if (const Diary diary = diary_of(reader, campaign); diary.deadline)
        made.lines.push_back(due_sentence(campaign, diary));
    }
    if (!note.resolved.empty())
      made.map_link = fmt::format("{}chat/{}/{}/{}/map.png", site, notice.campaign, note.resolved,
                                  map_code(reader, hook, note.resolved));
    return made;
  }
};

}  // namespace

std::vector<store::HookNotice> ChatOutbox::due() {
  return host_.store().read(
      [&](const store::Reader& reader) { return store::hook_notices_due(reader, host_.now()); });
}

std::optional<Bulletin> ChatOutbox::open(const store::HookNotice& due) {
  std::optional<Bulletin> bulletin;
  Caller club{.seat = Seat(spectator_seat)};
  std::string resolved;
  host_.store().read([&](const store::Reader& reader) {
    const auto hook = store::hook(reader, due.hook);
    const auto notice = store::notice(reader, due.notice);
    if (!hook || !notice) return;
    const ChatOpener opener{.reader = reader, .cache = host_.cache(), .hook = *hook, .notice = *notice};
    if (opener.is_stale(host_.now())) return;
    bulletin = opener.bulletin();
    club.campaign = notice->campaign;
    resolved = opener.note.resolved;
  });
  try {
    if (bulletin && !resolved.empty()) bulletin->turn = Archive(host_).after(club, resolved);
  } catch (const Refusal&) {
    bulletin.reset();  // the turn has just been rewound
  }
  if (!bulletin) host_.store().write([&](store::Writer& writer) { store::drop_notice(writer, due.notice); });
  if (bulletin && !(bulletin->turn && bulletin->turn->has_map())) bulletin->map_link.clear();
  return bulletin;
}

void ChatOutbox::record(const store::HookNotice& due, const Delivery& delivery) {
  if (delivery.state == HookState::delayed) Outbox(host_).deferred(due.notice, delivery.reason);
  host_.store().write([&](store::Writer& writer) {
    auto hook = store::hook(writer, due.hook);
    if (!hook) return;
    hook->state = delivery.state;
    hook->reason = delivery.reason;
    if (delivery.state == HookState::working) hook->sent_at = host_.now();
    store::update_hook(writer, *hook);
    if (delivery.state == HookState::dead) return store::drop_hook_notices(writer, due.hook);
    if (delivery.state != HookState::delayed) return store::drop_notice(writer, due.notice);
    auto notice = store::notice(writer, due.notice);
    if (!notice) return;
    // The clock drops a second's fractions, which must not shorten the wait.
    const auto wait = std::min(delivery.retry_after, longest_wait_asked) + std::chrono::seconds(1);
    notice->due_at = std::max(notice->due_at, host_.now() + wait);
    store::update_notice(writer, *notice);
  });
}

}  // namespace cursus::host
