#pragma once

#include <optional>

#include "cursus/host/inbox.hpp"
#include "cursus/store/outbox.hpp"
#include "host/campaigns/campaign.hpp"

namespace cursus::host {

/// The notice that a mail replies to, if it is still kept and went to this seat.
inline std::optional<store::Notice> notice_answered(const store::Reader& reader, const Campaign& campaign,
                                                    const Seat& seat, const Incoming& mail) {
  auto notice = mail.answers ? store::notice_with_key(reader, mail.answers->notice) : std::nullopt;
  if (notice && (notice->campaign != campaign.head.campaign.id || notice->seat != seat)) notice.reset();
  return notice;
}

}  // namespace cursus::host
