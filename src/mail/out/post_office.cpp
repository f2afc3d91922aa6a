#include "cursus/mail/post_office.hpp"

#include <spdlog/spdlog.h>

#include "cursus/mail/mime.hpp"
#include "cursus/render/map.hpp"

namespace cursus::mail {
namespace {

constexpr std::size_t pictures_kept = 32;

}  // namespace

std::vector<Outgoing> PostOffice::due(std::size_t most) {
  std::vector<Outgoing> mails;
  while (mails.empty()) {
    const std::vector<store::Notice> notices = outbox_.due(most);
    if (notices.empty()) break;
    for (const store::Notice& notice : notices) {
      try {
        if (const auto dispatch = outbox_.open(notice)) mails.push_back(finish(*dispatch));
      } catch (const store::Unavailable&) {
        throw;
      } catch (const std::exception& error) {
        // The cause may hold a secret, so the desk does not get it.
        spdlog::error("The {} for {} in campaign {} cannot be written: {}", notice.kind, notice.seat,
                      notice.campaign, error.what());
        outbox_.failed(notice.id, "The mail could not be written. The server's log says why.");
      }
    }
  }
  return mails;
}

Outgoing PostOffice::finish(const host::Dispatch& dispatch) {
  const render::Mail mail = render::mail_of(dispatch);
  return {.id = dispatch.notice.id,
          .from = mail.from,
          .to = mail.to,
          .message_id = message_id_of(mail),
          .bytes = mime_of(mail, mail.shows_map ? picture(dispatch) : "")};
}

std::string PostOffice::picture(const host::Dispatch& dispatch) {
  for (const auto& [id, png] : pictures_) {
    if (id == dispatch.notice.id) return png;
  }
  if (pictures_.size() == pictures_kept) pictures_.pop_front();
  return pictures_.emplace_back(dispatch.notice.id, render::map_png_for_mail(dispatch.scene)).second;
}

}  // namespace cursus::mail
