#include "cursus/host/outbox.hpp"

#include <algorithm>
#include <chrono>
#include <functional>

#include "cursus/text/tokens.hpp"
#include "host/access/addresses.hpp"
#include "host/outbox/notices.hpp"
#include "host/outbox/posting.hpp"

namespace cursus::host {
namespace {

constexpr std::chrono::seconds first_back_off{2};
constexpr std::chrono::seconds longest_back_off = std::chrono::minutes(15);
/// Long enough for any mail server to give up and bounce it.
constexpr std::chrono::days sent_notices_kept{14};
constexpr std::size_t max_hitch_bytes = 1000;

/// A notice that cannot even be judged is passed on, to fail where that is recorded.
bool is_known_stale(const store::Reader& reader, GameCache& cache, const store::Notice& notice) {
  try {
    return is_stale(reader, cache, notice);
  } catch (const std::exception&) {
    return false;
  }
}

void record_hitch(store::Notice& notice, std::string_view state, std::string_view reason) {
  notice.state = state;
  ++notice.attempts;
  notice.reason = text::valid_utf8(reason.substr(0, max_hitch_bytes));
}

/// The notice may have been dropped while it was being sent.
void revise_notice(store::Store& store, store::NoticeId id,
                   const std::function<void(store::Notice&)>& revise) {
  store.write([&](store::Writer& writer) {
    auto notice = store::notice(writer, id);
    if (!notice) return;
    revise(*notice);
    store::update_notice(writer, *notice);
  });
}

int for_each_hitch(store::Store& store, const Caller& caller, std::string_view seat,
                   const std::function<bool(store::Writer&, const store::Notice&)>& work) {
  require(caller, Access::coordinator);
  int count = 0;
  store.write([&](store::Writer& writer) {
    for (const store::Notice& notice : store::troubled_notices(writer, caller.campaign)) {
      if (notice.seat == seat && work(writer, notice)) ++count;
    }
  });
  return count;
}

}  // namespace

std::vector<store::Notice> Outbox::unsent() {
  std::vector<store::Notice> notices;
  host_.store().read([&](const store::Reader& reader) {
    notices = store::unsent_notices(reader);
    std::erase_if(notices,
                  [&](const store::Notice& notice) { return is_known_stale(reader, host_.cache(), notice); });
  });
  return notices;
}

std::vector<Envelope> Outbox::envelopes(std::size_t most) {
  std::vector<Envelope> found;
  host_.store().read([&](const store::Reader& reader) {
    const std::vector<store::Notice> notices = store::unsent_notices(reader);
    for (auto notice = notices.rbegin(); notice != notices.rend() && found.size() < most; ++notice) {
      if (is_known_stale(reader, host_.cache(), *notice)) continue;
      found.push_back({.notice = *notice,
                       .campaign = head_of(reader, notice->campaign).campaign.name,
                       .to = addressee(reader, *notice).value().address});
    }
  });
  return found;
}

std::vector<store::Notice> Outbox::due(std::size_t most) {
  for (;;) {
    std::vector<store::Notice> fresh;
    std::vector<store::NoticeId> stale;
    host_.store().read([&](const store::Reader& reader) {
      for (store::Notice& notice : store::notices_due(reader, host_.now(), most)) {
        if (is_known_stale(reader, host_.cache(), notice)) {
          stale.push_back(notice.id);
        } else {
          fresh.push_back(std::move(notice));
        }
      }
    });
    if (stale.empty()) return fresh;
    host_.store().write([&](store::Writer& writer) {
      for (const store::NoticeId id : stale) store::drop_notice(writer, id);
    });
  }
}

std::optional<Dispatch> Outbox::open(const store::Notice& notice) {
  std::optional<Dispatch> dispatch;
  host_.store().read([&](const store::Reader& reader) {
    if (is_stale(reader, host_.cache(), notice)) return;
    dispatch = open_notice(reader, host_.cache(), notice);
    if (notice.seat == spectator_seat) dispatch->token = spectators_invitation(reader, notice.campaign);
  });
  return dispatch;
}

std::optional<Dispatch> Outbox::open(std::int64_t key) {
  const std::optional<store::Notice> notice =
      host_.store().read([&](const store::Reader& reader) { return store::notice_with_key(reader, key); });
  if (!notice || notice->state == "sent" || notice->state == "bounced") return std::nullopt;
  return open(*notice);
}

void Outbox::sent(store::NoticeId id) {
  host_.store().write([&](store::Writer& writer) {
    const Time now = host_.now();
    store::forget_sent_notices(writer, now - sent_notices_kept);
    const auto notice = store::notice(writer, id);
    // A bounce can be back before the sender has noted that the mail left.
    if (notice && notice->state != "bounced")
      store::update_notice(writer, {.id = id, .due_at = now, .state = "sent"});
  });
}

void Outbox::deferred(store::NoticeId id, std::string_view reason) {
  revise_notice(host_.store(), id, [&](store::Notice& notice) {
    notice.due_at =
        host_.now() + std::min(longest_back_off, first_back_off * (1 << std::min(notice.attempts, 16)));
    record_hitch(notice, "waiting", reason);
  });
}

void Outbox::failed(store::NoticeId id, std::string_view reason) {
  revise_notice(host_.store(), id, [&](store::Notice& notice) { record_hitch(notice, "failed", reason); });
}

void Outbox::retry_now() {
  host_.store().write([&](store::Writer& writer) { store::end_back_offs(writer, host_.now()); });
}

bool note_bounce(store::Writer& writer, const Bounce& bounce, Time now) {
  auto notice = bounce.notice ? store::notice_with_key(writer, *bounce.notice) : std::nullopt;
  if (!notice) notice = store::last_notice_sent_to(writer, recipient_hash(bounce.recipient));
  if (!notice) return false;
  notice->due_at = now;
  record_hitch(*notice, "bounced", bounce.reason);
  store::update_notice(writer, *notice);
  return true;
}

std::vector<Hitch> Outbox::hitches(const Caller& caller) {
  require(caller, Access::coordinator);
  std::vector<Hitch> hitches;
  host_.store().read([&](const store::Reader& reader) {
    for (const store::Notice& notice : store::troubled_notices(reader, caller.campaign)) {
      const auto player = addressee(reader, notice);
      // That an address bounces is worth knowing even when the mail has gone stale.
      if (!player || player->generation != notice.generation || notice.kind == notice_kind::farewell)
        continue;
      if (notice.state == "waiting" && is_known_stale(reader, host_.cache(), notice)) continue;
      auto hitch = std::ranges::find_if(hitches, [&](const Hitch& one) {
        return one.seat == notice.seat && one.address == player->address;
      });
      if (hitch == hitches.end())
        hitch = hitches.insert(hitch,
                               {.seat = notice.seat, .address = player->address, .since = notice.posted_at});
      ++hitch->count;
      hitch->state = notice.state == "waiting" ? "delayed" : notice.state;
      hitch->reason = notice.reason;
    }
  });
  return hitches;
}

int Outbox::retry(const Caller& caller, std::string_view seat) {
  return for_each_hitch(host_.store(), caller, seat, [&](store::Writer& writer, const store::Notice& notice) {
    store::update_notice(writer, {.id = notice.id, .due_at = host_.now()});
    return true;
  });
}

int Outbox::dismiss(const Caller& caller, std::string_view seat) {
  return for_each_hitch(host_.store(), caller, seat, [](store::Writer& writer, const store::Notice& notice) {
    // A coordinator who plays must not be able to stop a rival's mail that is only late.
    if (notice.state == "waiting") return false;
    store::drop_notice(writer, notice.id);
    return true;
  });
}

std::string Outbox::digest_address(const Caller& caller) {
  require(caller, Access::coordinator);
  return host_.store().read(
      [&](const store::Reader& reader) { return store::digest_address(reader, caller.campaign); });
}

void Outbox::use_digest_address(const Caller& caller, const std::string& address) {
  require(caller, Access::coordinator);
  host_.store().write([&](store::Writer& writer) { set_digest(writer, caller.campaign, address); });
}

}  // namespace cursus::host
