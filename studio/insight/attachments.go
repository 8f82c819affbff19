package insight

import (
	"net/http"

	"trunkline/conversation/attachment"
)

func (s *Service) openAttachment(w http.ResponseWriter, r *http.Request) {
	c, err := s.store.Records.Get(r.Context(), r.PathValue("id"))
	if err == nil {
		err = s.logReading(r.Context(), c.ID, "Opened an attachment")
	}
	if err == nil {
		err = attachment.Serve(w, r, s.store.Attachments, c.ID, r.PathValue("file"))
	}
	if err != nil {
		s.api.Refuse(w, r, err)
	}
}
