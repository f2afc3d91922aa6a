#include "mail/transport/smtp.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/text/addresses.hpp"
#include "mail/transport/tokens.hpp"

namespace cursus::mail {

std::optional<Rejection> rejection_in(std::string_view step, const std::string& reply) {
  const std::string after_code = reply.substr(std::min<std::size_t>(reply.size(), 4));
  const std::string status = after_code.substr(0, after_code.find(' '));
  const bool too_large = reply.starts_with("552") || status == "5.2.3" || status == "5.3.4";
  const bool about_us = reply.starts_with("421") || reply.starts_with("530");
  if (step.empty() || about_us || (step == "MAIL" && !too_large)) return std::nullopt;
  if (!reply.starts_with('4') && !reply.starts_with('5')) {
    // It may be this mail that the server chokes on, and it must not hold up the rest.
    if (step != "MAIL") return Rejection{"The SMTP server did not say that it had taken the mail."};
    return std::nullopt;
  }
  // A spent quota passes, and so does a ban on relaying, once the settings are mended. A disabled account and
  // a mail that is too large stay as they are.
  const bool may_pass = status == "5.4.5" || status.starts_with("5.7.") ||
                        (status.starts_with("5.2.") && status != "5.2.1" && status != "5.2.3");
  return Rejection{fmt::format("The SMTP server answered \"{}\".", reply),
                   reply.starts_with('5') && !may_pass};
}

std::string Smtp::try_signing_in() {
  std::string peer;
  with_secret(settings_, *settings_.smtp, stop_, [&](const std::string& secret) {
    Wire wire("smtp", *settings_.smtp, secret, settings_, stop_);
    wire.open();
    peer = wire.peer();
  });
  return peer;
}

std::optional<Rejection> Smtp::send(const std::string& to, std::string_view message) {
  if (wire_) {
    try {
      return transfer(to, message);
    } catch (const Trouble&) {
      // The server may only have tired of the connection.
      if (stop_.stop_requested()) throw;
    }
  }
  std::optional<Rejection> rejection;
  with_secret(settings_, *settings_.smtp, stop_, [&](const std::string& secret) {
    wire_ = std::make_unique<Wire>("smtp", *settings_.smtp, secret, settings_, stop_);
    rejection = transfer(to, message);
  });
  return rejection;
}

std::optional<Rejection> Smtp::transfer(const std::string& to, std::string_view message) {
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> recipients(
      curl_slist_append(nullptr, text::with_ascii_domain(to).c_str()), curl_slist_free_all);
  std::unique_ptr<Wire> wire = std::move(wire_);  // and it is kept only if all goes well
  struct Upload {
    std::string_view left;
    Wire& wire;
  };
  Upload upload{message, *wire};
  const curl_read_callback feed = [](char* into, std::size_t, std::size_t room, void* source) {
    Upload& mail = *static_cast<Upload*>(source);
    const std::size_t size = mail.left.copy(into, room);
    mail.left.remove_prefix(size);
    if (mail.left.empty()) mail.wire.await_verdict();
    return size;
  };
  wire->set(CURLOPT_MAIL_FROM, text::with_ascii_domain(*settings_.address).c_str());
  wire->set(CURLOPT_MAIL_RCPT, recipients.get());
  wire->set(CURLOPT_UPLOAD, 1L);
  wire->set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(message.size()));
  wire->set(CURLOPT_READDATA, &upload);
  wire->set(CURLOPT_READFUNCTION, feed);
  const CURLcode code = wire->perform();
  if (code == CURLE_OK) {
    wire_ = std::move(wire);
    return std::nullopt;
  }
  if (code == CURLE_URL_MALFORMAT) return Rejection{"SMTP cannot carry that address.", true};
  auto rejection = rejection_in(wire->step(), wire->reply());
  if (rejection) rejection->may_have_gone = wire->awaits_verdict() && wire->reply().starts_with("354");
  if (rejection && !stop_.stop_requested()) return rejection;
  if (wire->reply().starts_with("530")) {
    throw Trouble(fmt::format("{} wants TLS and a password or a token before it takes mail (\"{}\").",
                              capitalised(wire->peer()), wire->reply()));
  }
  if (wire->step() == "MAIL" && wire->reply().starts_with('5')) {
    throw Trouble(fmt::format("{} will not send mail from {} (\"{}\").", capitalised(wire->peer()),
                              *settings_.address, wire->reply()));
  }
  wire->fail(code);
}

}  // namespace cursus::mail
