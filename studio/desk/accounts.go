package desk

import (
	"context"

	"trunkline/queue"
	"trunkline/store"
	"trunkline/studio/api"
)

// This file keeps operators in step with their accounts.

// OperatorAccount asks for an account with the operator's role, and no other permission.
type OperatorAccount struct {
	Email    string `json:"email" maxLength:"254"`
	Name     string `json:"name" minLength:"1" maxLength:"100"`
	Password string `json:"password,omitempty" doc:"Left out, they sign in by single sign-on alone."`
}

func (s *service) addOperator(ctx context.Context, in *struct{ Body OperatorAccount }) (*api.Out[store.User], error) {
	account := api.Account{Name: in.Body.Name, Role: api.Operator, Password: in.Body.Password}
	return api.Reply(s.api.AddUser(ctx, api.NewAccount{Email: in.Body.Email, Account: account}))
}

func mayOperate(user store.User) bool { return api.Granted(user).Has(api.Operate) && !user.Disabled }

// followUser carries a change of an account over to its operator.
func (s *service) followUser(ctx context.Context, before, after store.User) {
	defer s.desk.Settle(ctx)
	s.desk.ChangeStaff(func(b *queue.Board) {
		b.Bar(before.ID, !mayOperate(after))
		if after.ID == "" {
			_ = b.DeleteOperator(before.ID) // there may be none, and one of the deployment file stays barred
			return
		}
		b.Rename(after.ID, publicName(before), publicName(after))
	})
}

// followUsers bars the operators whose accounts cannot take conversations, whenever that came about.
func (s *service) followUsers(ctx context.Context) error {
	users, err := s.api.Store.Users.List(ctx)
	s.desk.ChangeStaff(func(b *queue.Board) {
		for _, user := range users {
			b.Bar(user.ID, !mayOperate(user))
		}
	})
	return err
}
