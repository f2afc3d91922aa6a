#include "mail/in/signed.hpp"

#include <memory>

#include <openssl/cms.h>
#include <openssl/err.h>

namespace cursus::mail {

std::optional<std::string> signed_content(std::string_view der) {
  const auto* next = reinterpret_cast<const unsigned char*>(der.data());
  const std::unique_ptr<CMS_ContentInfo, decltype(&CMS_ContentInfo_free)> wrapper(
      d2i_CMS_ContentInfo(nullptr, &next, static_cast<long>(der.size())), CMS_ContentInfo_free);
  const bool is_signed = wrapper && OBJ_obj2nid(CMS_get0_type(wrapper.get())) == NID_pkcs7_signed;
  ASN1_OCTET_STRING** content = is_signed ? CMS_get0_content(wrapper.get()) : nullptr;
  ERR_clear_error();  // libcurl reads this thread's errors too
  if (content == nullptr || *content == nullptr) return std::nullopt;
  const unsigned char* bytes = ASN1_STRING_get0_data(*content);
  return std::string(bytes, bytes + ASN1_STRING_length(*content));
}

}  // namespace cursus::mail
